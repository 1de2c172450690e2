#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

namespace softkey::vm {

// Thrown by C++ to raise a Java exception in the calling guest thread. The exception's constructor does not run.
class JavaError : public std::runtime_error {
public:
    JavaError(const char* className, const std::string& message) : std::runtime_error(message), className_(className) {}

    const char* className() const { return className_; }

private:
    const char* className_;
};

template <const char* kClassName>
struct JavaErrorOf : JavaError {
    explicit JavaErrorOf(const std::string& message = {}) : JavaError(kClassName, message) {}
};

#define SOFTKEY_JAVA_ERROR(Name, className)             \
    inline constexpr char k##Name##Class[] = className; \
    using Name = ::softkey::vm::JavaErrorOf<k##Name##Class>  // NOLINT(bugprone-macro-parentheses)

SOFTKEY_JAVA_ERROR(ArithmeticError, "java/lang/ArithmeticException");
SOFTKEY_JAVA_ERROR(ArrayIndexError, "java/lang/ArrayIndexOutOfBoundsException");
SOFTKEY_JAVA_ERROR(ArrayStoreError, "java/lang/ArrayStoreException");
SOFTKEY_JAVA_ERROR(ClassCastError, "java/lang/ClassCastException");
SOFTKEY_JAVA_ERROR(IllegalArgumentError, "java/lang/IllegalArgumentException");
SOFTKEY_JAVA_ERROR(IllegalStateError, "java/lang/IllegalStateException");
SOFTKEY_JAVA_ERROR(IndexError, "java/lang/IndexOutOfBoundsException");
SOFTKEY_JAVA_ERROR(IoError, "java/io/IOException");
SOFTKEY_JAVA_ERROR(NullPointerError, "java/lang/NullPointerException");
SOFTKEY_JAVA_ERROR(OutOfMemoryError, "java/lang/OutOfMemoryError");
SOFTKEY_JAVA_ERROR(SecurityError, "java/lang/SecurityException");
SOFTKEY_JAVA_ERROR(StringIndexError, "java/lang/StringIndexOutOfBoundsException");

// The part of an array that a guest named by offset and length.
template <class Error = ArrayIndexError, class T>
std::span<T> slice(std::span<T> array, int64_t offset, int64_t length) {
    if (offset < 0 || length < 0 || length > static_cast<int64_t>(array.size()) - offset) throw Error();
    return array.subspan(offset, length);
}

}  // namespace softkey::vm
