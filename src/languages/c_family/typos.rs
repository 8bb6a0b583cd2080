//! Telling the errors that no older standard of C++ mends, so that none need be tried.
//!
//! Only the first error counts, since the others may follow from it. An error that is not listed
//! here, or is in another language than English, costs only the time of trying.

use super::compiler::EVERYTHING;

/// How GCC and clang word a slip, without their quotation marks.
const SLIPS: &str = "expected |extraneous |stray |missing terminating|unterminated |\
    without a previous|invalid preprocessing directive|No such file or directory|file not found|\
    redeclaration of|lvalue required|invalid types|invalid operands of types|\
    cannot be used as a function|too few arguments to function|too many arguments to function|\
    request for member|duplicate case value|statement not within|statement not in|\
    no matching function for call to max|no matching function for call to min|\
    operator<< (operand types are std::istream|operator>> (operand types are std::ostream";

/// How they say that a name is unknown, which an older library may bring in by another header.
const UNKNOWN_NAMES: &str = "was not declared|has not been declared|does not name a type|\
    is not a member of|no member named|undeclared identifier|unknown type name";

/// The keywords that came after C++98, and the names that have changed in the library or left it.
const CHANGED: &str = "alignas alignof char8_t char16_t char32_t co_await co_return co_yield \
    concept consteval constexpr constinit decltype export import module noexcept nullptr register \
    requires static_assert thread_local \
    allocator argument_type auto_ptr binary_function binary_negate bind1st bind2nd binder1st \
    binder2nd first_argument_type get_temporary_buffer gets io_state is_literal_type mem_fun \
    mem_fun_ref not1 not2 open_mode pow ptr_fun random_shuffle raw_storage_iterator result_of \
    result_of_t result_type second_argument_type seek_dir set_unexpected unary_function \
    unary_negate uncaught_exception";

/// Signs of a name that a newer header made a macro, of a constructor written `Name<T>(...)`, and
/// of `a.rank < b.rank` taken for the template `std::rank`.
const DOUBTS: [&str; 4] = ["numeric constant", "expanded from macro", ">(", "expected >"];

pub fn is_certain(errors: &str, source: &str, text: &str) -> bool {
    if ["undefined reference to", "Undefined symbols"].iter().any(|it| errors.contains(it)) {
        return true;
    }
    let mut lines = errors.lines().skip_while(|line| !line.contains("error: "));
    let Some((place, cause)) = lines.next().and_then(|line| line.split_once("error: ")) else {
        return false;
    };
    let cause = cause.replace(['\'', '‘', '’'], "");
    let says = |phrases: &str| phrases.split('|').any(|phrase| cause.contains(phrase));
    // The error goes on with the lines of the source that it is about.
    let shown = lines.take_while(|line| !line.contains("error: ") && !line.contains("candidate"));
    let is_doubtful = |line: &str| {
        DOUBTS.iter().any(|doubt| line.contains(doubt))
            || line
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .any(|name| CHANGED.split(' ').any(|word| word == name))
    };
    place.starts_with(&format!("{source}:"))
        && (says(SLIPS) || text.contains(EVERYTHING) && says(UNKNOWN_NAMES))
        && !shown.chain([&*cause]).any(is_doubtful)
        && !text.contains("__cplusplus")
}
