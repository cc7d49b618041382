//! Random constant expressions that are well typed, from a fixed seed.

use fastrand::Rng;

pub(super) struct Generator(Rng);

const EDGES: [u64; 12] =
    [0, 1, 2, 31, 32, 63, 127, 255, 0xffff, 0x7fff_ffff, 0xffff_ffff, u64::MAX >> 1];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const ARITHMETIC: [&str; 5] = ["+", "-", "*", "/", "%"];

impl Generator {
    pub(super) fn new() -> Self {
        Self(Rng::with_seed(1))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    fn number(&mut self) -> u64 {
        match self.0.u8(..3) {
            0 => self.pick(&EDGES) + self.0.u64(..2),
            1 => self.0.u64(..40),
            _ => self.0.u64(..) >> self.0.u32(..64),
        }
    }

    /// Which production comes next. At the greatest depth that is the first, a literal.
    fn production(&mut self, depth: u32, count: u8) -> u8 {
        if depth == 0 { 0 } else { self.0.u8(..count) }
    }

    pub(super) fn c(&mut self, depth: u32) -> String {
        const TYPES: [&str; 11] = [
            "_Bool",
            "char",
            "signed char",
            "unsigned char",
            "short",
            "unsigned short",
            "int",
            "unsigned",
            "long",
            "unsigned long",
            "long long",
        ];
        const INFIXES: [&str; 7] = ["&", "|", "^", "<<", ">>", "&&", "||"];
        let below = depth.saturating_sub(1);
        match self.production(depth, 8) {
            0 => {
                match (self.0.u8(..5), self.number(), self.pick(&["", "", "u", "l", "ul", "ll"])) {
                    (0, code, _) => {
                        format!("{}'\\x{:x}'", self.pick(&["", "L", "u", "U"]), code as u8)
                    }
                    (1 | 2, value, suffix) => format!("{value:#x}{suffix}"),
                    (_, value, suffix) => format!("{}{suffix}", value >> 1),
                }
            }
            1 => format!("({} {})", self.pick(&["-", "+", "~", "!"]), self.c(below)),
            2 => format!("(({}) {})", self.pick(&TYPES), self.c(below)),
            3 => format!("({} ? {} : {})", self.c(below), self.c(below), self.c(below)),
            4 => format!("({} {} {})", self.c(below), self.pick(&COMPARISONS), self.c(below)),
            5 => format!("({} {} {})", self.c(below), self.pick(&INFIXES), self.c(below)),
            _ => format!("({} {} {})", self.c(below), self.pick(&ARITHMETIC), self.c(below)),
        }
    }

    pub(super) fn java_whole(&mut self, depth: u32) -> String {
        const INFIXES: [&str; 10] = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"];
        let below = depth.saturating_sub(1);
        match self.production(depth, 7) {
            0 => match (self.0.u8(..5), self.number()) {
                (0, value) => format!("'\\u{:04x}'", self.0.u16(..) & (value as u16) | 0x80),
                (1, value) => format!("{value:#x}L"),
                (2, value) => format!("{:#x}", value as u32),
                (_, value) => format!("{}", value as u32 >> 1),
            },
            1 => format!("({} {})", self.pick(&["-", "+", "~"]), self.java_whole(below)),
            2 => {
                let ty = self.pick(&["byte", "short", "char", "int", "long"]);
                format!("(({ty}) {})", self.java_number(below))
            }
            3 => self.java_choice(below, Self::java_whole),
            // Against the specification, javac takes `long >>> long` for no constant.
            4 => format!("({} >>> (int) {})", self.java_whole(below), self.java_whole(below)),
            _ => self.infix(below, &INFIXES, Self::java_whole),
        }
    }

    pub(super) fn java_number(&mut self, depth: u32) -> String {
        let below = depth.saturating_sub(1);
        match self.production(depth, 7) {
            0 => self.java_real(),
            1 => format!("(({}) - {})", self.pick(&["float", "double"]), self.java_number(below)),
            2 => self.java_choice(below, Self::java_number),
            3 | 4 => self.java_whole(below),
            _ => self.infix(below, &ARITHMETIC, Self::java_number),
        }
    }

    fn java_real(&mut self) -> String {
        let suffix = self.pick(&["f", "d"]);
        let (digits, fraction) = (self.0.u64(1..1000), self.number());
        match self.0.u8(..5) {
            0 => format!("{:e}f", f32::from_bits(self.0.u32(..f32::INFINITY.to_bits()))),
            1 => format!("{:e}", f64::from_bits(self.0.u64(..f64::INFINITY.to_bits()))),
            2 => format!("{digits:#x}.{fraction:x}p{}{suffix}", self.0.i32(-148..115)),
            _ => format!("{digits}.{fraction}e{}{suffix}", self.0.i32(-8..8)),
        }
    }

    pub(super) fn java_truth(&mut self, depth: u32) -> String {
        let below = depth.saturating_sub(1);
        match self.production(depth, 5) {
            0 => self.0.bool().to_string(),
            1 => format!("(!{})", self.java_truth(below)),
            2 => self.infix(below, &["&&", "||", "&", "|", "^", "==", "!="], Self::java_truth),
            _ => self.infix(below, &COMPARISONS, Self::java_number),
        }
    }

    fn java_choice(&mut self, depth: u32, value: fn(&mut Self, u32) -> String) -> String {
        format!("({} ? {} : {})", self.java_truth(depth), value(self, depth), value(self, depth))
    }

    fn infix(&mut self, depth: u32, all: &[&str], operand: fn(&mut Self, u32) -> String) -> String {
        format!("({} {} {})", operand(self, depth), self.pick(all), operand(self, depth))
    }
}
