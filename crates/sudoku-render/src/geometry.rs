//! Points, rectangles and paths. The y axis points down.

use std::ops::{Add, Mul, Sub};

/// How far from its ends the control points of a quarter circle of radius 1 lie.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

/// A point or a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The distance from the origin, by operations that round alike on every platform.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with length 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned left by a right angle.
    pub fn normal(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// The point at this distance on the way to another.
    pub fn towards(self, other: Self, distance: f32) -> Self {
        self + (other - self).unit() * distance
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// The square that reaches this far from its centre.
    pub fn around(centre: Point, reach: f32) -> Self {
        Self { left: centre.x, top: centre.y, width: 0.0, height: 0.0 }.grown(reach)
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    #[cfg(feature = "pdf")]
    pub fn centre(self) -> Point {
        Point::new(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (left, top, right, bottom) = (self.left, self.top, self.right(), self.bottom());
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y))
    }

    /// With a margin on every side.
    pub fn grown(self, margin: f32) -> Self {
        let (width, height) = (self.width + 2.0 * margin, self.height + 2.0 * margin);
        Self { left: self.left - margin, top: self.top - margin, width, height }
    }

    /// Scaled about the origin.
    pub fn scaled(self, factor: f32) -> Self {
        let [left, top, width, height] =
            [self.left, self.top, self.width, self.height].map(|it| it * factor);
        Self { left, top, width, height }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { left, top, width: right - left, height: bottom - top }
    }
}

/// One command of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    /// With each of its points moved.
    pub fn map(self, moved: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(to) => Self::Move(moved(to)),
            Self::Line(to) => Self::Line(moved(to)),
            Self::Curve(points) => Self::Curve(points.map(moved)),
            Self::Close => Self::Close,
        }
    }
}

/// Lines and curves, open or closed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    /// Straight lines from each point to the next.
    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let start = points.next().map(Segment::Move);
        Self(start.into_iter().chain(points.map(Segment::Line)).collect())
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::line(corners);
        path.0.push(Segment::Close);
        path
    }

    /// A polygon whose corners are given in radii from its centre.
    pub fn polygon_around(centre: Point, radius: f32, corners: &[(f32, f32)]) -> Self {
        Self::polygon(corners.iter().map(|&(x, y)| centre + Point::new(x, y) * radius))
    }

    pub fn rectangle(area: Area) -> Self {
        Self::polygon(area.corners())
    }

    /// A polygon of right angles, each rounded to a quarter circle.
    pub fn rounded(corners: &[Point], radius: f32) -> Self {
        let mut segments = Vec::new();
        for (index, &corner) in corners.iter().enumerate() {
            let before = corners[(index + corners.len() - 1) % corners.len()];
            let after = corners[(index + 1) % corners.len()];
            let (start, near) = (corner.towards(before, radius), radius * (1.0 - QUARTER_CIRCLE));
            segments.push(if index == 0 { Segment::Move(start) } else { Segment::Line(start) });
            segments.push(Segment::Curve([
                corner.towards(before, near),
                corner.towards(after, near),
                corner.towards(after, radius),
            ]));
        }
        segments.push(Segment::Close);
        Self(segments)
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        let mut spoke = Point::new(radius, 0.0);
        let mut segments = vec![Segment::Move(centre + spoke)];
        for _ in 0..4 {
            let next = spoke.normal();
            let curve = [spoke + next * QUARTER_CIRCLE, next + spoke * QUARTER_CIRCLE, next];
            segments.push(Segment::Curve(curve.map(|point| centre + point)));
            spoke = next;
        }
        segments.push(Segment::Close);
        Self(segments)
    }

    /// A quadratic Bézier curve.
    pub fn parabola(start: Point, control: Point, end: Point) -> Self {
        let [first, second] = [start, end].map(|point| point + (control - point) * (2.0 / 3.0));
        Self(vec![Segment::Move(start), Segment::Curve([first, second, end])])
    }

    /// An open arrowhead whose tip points along the unit vector `heading`.
    pub fn chevron(tip: Point, heading: Point, depth: f32, half_width: f32) -> Self {
        let (base, barb) = (tip - heading * depth, heading.normal() * half_width);
        Self::line([base + barb, tip, base - barb])
    }
}

/// Joins paths into one.
impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}
