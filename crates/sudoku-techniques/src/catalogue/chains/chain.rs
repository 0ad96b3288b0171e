use crate::catalogue::prelude::*;

/// One digit in one or more cells. It is true if any of them holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node<S> {
    pub digit: Digit,
    pub cells: S,
    /// The spots of the digit that see all the cells.
    pub sees: S,
}

impl<S: CellSet> Node<S> {
    pub fn new<G: Geometry<Cells = S>>(cache: &PositionCache<G>, digit: Digit, cells: S) -> Self {
        Self { digit, cells, sees: cache.spots_seeing(digit, cells) }
    }

    pub fn at<G: Geometry<Cells = S>>(cache: &PositionCache<G>, digit: Digit, cell: Cell) -> Self {
        Self::new(cache, digit, S::of(cell))
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        self.cells.iter().map(|cell| Candidate::new(cell, self.digit)).collect()
    }

    /// Whether the two cannot both be true.
    pub fn excludes(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.sees)
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }

    /// Adds the candidates that are false if either node is true.
    pub fn add_shared_victims<G: Geometry<Cells = S>>(
        &self,
        other: &Self,
        cache: &PositionCache<G>,
        victims: &mut CandidateSet<G>,
    ) {
        if self.digit == other.digit {
            victims.add(self.digit, self.sees & other.sees);
        } else {
            for (near, far) in [(self, other), (other, self)] {
                if near.cells.single().is_some() {
                    victims.add(far.digit, near.cells & far.sees);
                }
            }
        }
        if let Some(cell) = self.cells.single().filter(|_| self.cells == other.cells) {
            victims
                .add_in_cell(cell, cache.digits_at(cell).without(self.digit).without(other.digit));
        }
    }
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrongLinkSource<S> {
    /// They are the cell's only candidates.
    Cell(Cell),
    /// They are the digit's only spots in the house.
    House(House),
    /// They are two digits of these cells, which have one digit more than they can take.
    AlmostLocked(House, S),
}

impl<S: CellSet> StrongLinkSource<S> {
    /// The cells, if the source is an almost locked set. A bivalue cell is the smallest of those.
    pub fn set(&self) -> Option<S> {
        match *self {
            Self::Cell(cell) => Some(S::of(cell)),
            Self::AlmostLocked(_, cells) => Some(cells),
            Self::House(_) => None,
        }
    }
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrongLink<S> {
    pub off: Node<S>,
    pub on: Node<S>,
    pub source: StrongLinkSource<S>,
}

impl<S: CellSet> StrongLink<S> {
    pub fn in_house<G: Geometry<Cells = S>>(
        cache: &PositionCache<G>,
        digit: Digit,
        house: House,
        [off, on]: [S; 2],
    ) -> Self {
        Self {
            off: Node::new(cache, digit, off),
            on: Node::new(cache, digit, on),
            source: StrongLinkSource::House(house),
        }
    }

    pub fn in_cell<G: Geometry<Cells = S>>(
        cache: &PositionCache<G>,
        cell: Cell,
        [off, on]: [Digit; 2],
    ) -> Self {
        Self {
            off: Node::at(cache, off, cell),
            on: Node::at(cache, on, cell),
            source: StrongLinkSource::Cell(cell),
        }
    }

    /// Between two digits of an almost locked set.
    pub fn in_set<G: Geometry<Cells = S>>(
        cache: &PositionCache<G>,
        house: House,
        cells: S,
        [off, on]: [Digit; 2],
    ) -> Self {
        let node = |digit| Node::new(cache, digit, cells & cache.board.spots(digit));
        let source = cells
            .single()
            .map_or(StrongLinkSource::AlmostLocked(house, cells), StrongLinkSource::Cell);
        Self { off: node(off), on: node(on), source }
    }
}

/// One or more strong links, each of whose `on` nodes excludes the next one's `off` node.
#[derive(Clone, Debug)]
pub(crate) struct Chain<S> {
    pub links: Vec<StrongLink<S>>,
    /// Whether it is read as a loop, in which the last node excludes the first.
    pub is_loop: bool,
}

impl<S: CellSet> Chain<S> {
    pub fn new(links: Vec<StrongLink<S>>) -> Self {
        Self { links, is_loop: false }
    }

    pub fn first(&self) -> &Node<S> {
        &self.links[0].off
    }

    pub fn last(&self) -> &Node<S> {
        &self.links[self.links.len() - 1].on
    }

    /// Each strong link with the node that its `on` node switches off, if there is one.
    pub fn with_successors(&self) -> impl Iterator<Item = (&StrongLink<S>, Option<&Node<S>>)> {
        let successors = self.links[1..].iter().map(|link| Some(&link.off));
        self.links.iter().zip(successors.chain([self.is_loop.then(|| self.first())]))
    }

    /// Whether some node occurs twice, other than as both ends. A shorter chain then exists.
    pub fn doubles_back(&self) -> bool {
        self.links.iter().enumerate().any(|(index, link)| {
            let is_end = |other: usize| index == 0 && other + 1 == self.links.len();
            self.links
                .iter()
                .enumerate()
                .any(|(other, later)| link.off == later.on && !is_end(other))
        })
    }

    /// The same chain as a loop, if its ends exclude each other.
    pub fn closed(&self) -> Option<Self> {
        let closes = self.links.len() > 1 && self.first().excludes(self.last());
        closes.then(|| Self { links: self.links.clone(), is_loop: true })
    }

    pub fn effect<G: Geometry<Cells = S>>(&self, cache: &PositionCache<G>) -> Effect<G> {
        let (first, last) = (self.first(), self.last());
        if let Some(cell) = first.cells.single().filter(|_| first == last) {
            return Effect::placing(Candidate::new(cell, first.digit));
        }
        let mut victims = CandidateSet::new();
        first.add_shared_victims(last, cache, &mut victims);
        if self.is_loop {
            for (link, next) in self.with_successors() {
                next.into_iter()
                    .for_each(|next| link.on.add_shared_victims(next, cache, &mut victims));
                // The set loses one of its two linked digits, so it keeps all the others.
                let set = link.source.set().unwrap_or_default();
                for digit in cache.digits_in(set).without(link.off.digit).without(link.on.digit) {
                    victims.add(digit, cache.spots_seeing(digit, set & cache.board.spots(digit)));
                }
            }
        } else if let Some((ends, digits)) = self.end_sets(cache) {
            for digit in digits {
                victims.add(digit, cache.spots_seeing(digit, ends & cache.board.spots(digit)));
            }
        }
        Effect::eliminating(victims)
    }

    /// If both end links are almost locked sets: their cells, and the digits that either set could
    /// offer as its end of the chain.
    pub fn end_sets<G: Geometry<Cells = S>>(
        &self,
        cache: &PositionCache<G>,
    ) -> Option<(S, DigitSet)> {
        let [head, .., tail] = &self.links[..] else { return None };
        let (near, far) = (head.source.set()?, tail.source.set()?);
        let shared = cache.digits_in(near).without(head.on.digit)
            & cache.digits_in(far).without(tail.off.digit);
        Some((near | far, shared))
    }

    /// The most specific name among the general chain techniques.
    pub fn kind(&self) -> &'static str {
        let all = |test: fn(&StrongLink<S>) -> bool| self.links.iter().all(test);
        let keeps_digit = self.first().digit == self.last().digit
            && self.links.windows(2).all(|pair| pair[0].on.digit == pair[1].off.digit);
        let is_plain = all(|link| {
            !matches!(link.source, StrongLinkSource::AlmostLocked(..))
                && link.off.cells.len() + link.on.cells.len() == 2
        });
        let (all_sets, no_sets) =
            (all(|link| link.source.set().is_some()), all(|link| link.source.set().is_none()));
        match (is_plain, keeps_digit && all_sets, self.links.len()) {
            (true, true, _) => "xy-chain",
            (true, ..) if keeps_digit && no_sets => "x-chain",
            (true, ..) => "aic",
            (false, true, 2) => "als-xz",
            (false, true, 3) => "als-xy-wing",
            (false, true, _) => "als-chain",
            (false, false, _) => "grouped-aic",
        }
    }

    /// The facts behind the links, in the order in which they apply.
    pub fn reasons<G: Geometry<Cells = S>>(&self, cache: &PositionCache<G>) -> Vec<Reason> {
        let mut reasons = Vec::new();
        for (link, next) in self.with_successors() {
            let digit = link.on.digit;
            let is_group = link.on.cells.single().is_none();
            // A true group switches its successor off through a house that they share.
            let onward = next
                .filter(|_| is_group)
                .and_then(|next| cache.houses_holding(link.on.cells | next.cells).next());
            match link.source {
                StrongLinkSource::Cell(cell) => reasons.push(Constraint::Cell(cell).into()),
                StrongLinkSource::House(house) => {
                    let here = Constraint::House(house, digit);
                    reasons.extend(
                        onward.map(|onward| {
                            Reason::count([here], [Constraint::House(onward, digit)])
                        }),
                    );
                    reasons.push(here.into());
                }
                StrongLinkSource::AlmostLocked(house, cells) => {
                    let cover =
                        |d| Constraint::House(onward.filter(|_| d == digit).unwrap_or(house), d);
                    reasons.push(Reason::count(
                        cells.iter().map(Constraint::Cell),
                        cache.digits_in(cells).iter().map(cover),
                    ));
                    reasons.extend((!is_group).then(|| Constraint::House(house, digit).into()));
                }
            }
        }
        reasons
    }
}
