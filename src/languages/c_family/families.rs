//! What sets C and C++ apart.

use crate::languages::standards::Standard;

pub struct Family {
    /// For `-x`, since a compiler does not know every extension that we take.
    pub name: &'static str,
    pub usual_compiler: &'static str,
    pub compiler_variable: &'static str,
    pub flags_variable: &'static str,
    pub path_variable: &'static str,
    /// In the order in which they are tried.
    pub standards: &'static [Standard],
}

/// Allows what GCC 14 and Clang 16 made errors of.
macro_rules! old_c {
    ($standard:literal) => {
        concat!(
            $standard,
            " -fcommon -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
            -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type"
        )
    };
}

pub const C_FAMILY: Family = Family {
    name: "c",
    usual_compiler: "gcc",
    compiler_variable: "CC",
    flags_variable: "CFLAGS",
    path_variable: "C_INCLUDE_PATH",
    standards: &[
        // An undeclared function, as `gets` now is, would have the pointer that it returns cut.
        Standard { name: "today's C", flags: "-Werror=implicit-function-declaration" },
        Standard { name: "C99", flags: old_c!("-std=gnu99") },
        Standard { name: "C89", flags: old_c!("-std=gnu89") },
        Standard { name: "strict C89", flags: old_c!("-std=c89") },
    ],
};

pub const CPP_FAMILY: Family = Family {
    name: "c++",
    usual_compiler: "g++",
    compiler_variable: "CXX",
    flags_variable: "CXXFLAGS",
    path_variable: "CPLUS_INCLUDE_PATH",
    // A compiler knows a standard by its working name sooner, and for ever after.
    standards: &[
        Standard { name: "C++23", flags: "-std=gnu++2b" },
        Standard { name: "C++20", flags: "-std=gnu++2a" },
        Standard { name: "C++17", flags: "-std=gnu++1z" },
        Standard { name: "C++14", flags: "-std=gnu++1y" },
        Standard { name: "C++11", flags: "-std=gnu++11" },
        Standard { name: "C++98", flags: "-std=gnu++98" },
    ],
};
