//! The ways in which a file is read, from the newest standard to the habits of 2008.

/// What GCC 14 and Clang 16 made errors of.
const OLD_C: &str = "-fcommon -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type";

/// The headers that old compilers brought in by the way. Each further one takes names, such as
/// `y1` or `count`, that a program may use itself, so the short list is tried first.
const FEW: &str = "stdio.h stdlib.h string.h limits.h";
const MORE_C: &str = "ctype.h math.h float.h assert.h time.h stdint.h";
const MORE_CPP: &str = "algorithm functional numeric utility string iostream iomanip sstream \
    vector deque list queue stack set map bitset limits memory iterator";

/// One way to read a file.
pub struct Dialect {
    /// Such as `gnu++17`, or empty for the compiler's own choice.
    pub standard: &'static str,
    pub flags: &'static str,
    /// Lists of the headers that we supply.
    pub headers: &'static [&'static str],
}

const fn dialect(standard: &'static str, headers: &'static [&'static str]) -> Dialect {
    Dialect { standard, flags: "", headers }
}

impl Dialect {
    /// A compiler knows a standard by its working name sooner, and for ever after.
    pub fn standard_flag(&self) -> Option<String> {
        let name = match self.standard {
            "" => return None,
            "gnu++23" => "gnu++2b",
            "gnu++20" => "gnu++2a",
            "gnu++17" => "gnu++1z",
            "gnu++14" => "gnu++1y",
            name => name,
        };
        Some(format!("-std={name}"))
    }
}

pub struct Family {
    /// For `-x`, since a compiler does not know every extension that we take.
    pub name: &'static str,
    pub usual_compiler: &'static str,
    pub compiler_variable: &'static str,
    pub flags_variable: &'static str,
    pub path_variable: &'static str,
    /// In the order in which they are tried.
    pub dialects: &'static [Dialect],
}

pub const C_FAMILY: Family = Family {
    name: "c",
    usual_compiler: "gcc",
    compiler_variable: "CC",
    flags_variable: "CFLAGS",
    path_variable: "C_INCLUDE_PATH",
    dialects: &[
        // An undeclared function, as `gets` now is, would have the pointer that it returns cut.
        Dialect { flags: "-Werror=implicit-function-declaration", ..dialect("", &[]) },
        Dialect { flags: OLD_C, ..dialect("gnu99", &[]) },
        Dialect { flags: OLD_C, ..dialect("gnu89", &[]) },
        Dialect { flags: OLD_C, ..dialect("c89", &[]) },
        Dialect { flags: OLD_C, ..dialect("gnu99", &[FEW]) },
        Dialect { flags: OLD_C, ..dialect("gnu99", &[FEW, MORE_C]) },
        Dialect { flags: OLD_C, ..dialect("gnu89", &[FEW, MORE_C]) },
    ],
};

pub const CPP_FAMILY: Family = Family {
    name: "c++",
    usual_compiler: "g++",
    compiler_variable: "CXX",
    flags_variable: "CXXFLAGS",
    path_variable: "CPLUS_INCLUDE_PATH",
    dialects: &[
        dialect("gnu++23", &[]),
        dialect("gnu++20", &[]),
        dialect("gnu++17", &[]),
        dialect("gnu++14", &[]),
        dialect("gnu++11", &[]),
        dialect("gnu++98", &[]),
        dialect("gnu++98", &[FEW]),
        dialect("gnu++11", &[FEW]),
        dialect("gnu++98", &[FEW, MORE_C, MORE_CPP]),
        dialect("gnu++11", &[FEW, MORE_C, MORE_CPP]),
        dialect("gnu++20", &[FEW, MORE_C, MORE_CPP]),
    ],
};
