#include "vm/class_library.h"

#include "base/compression.h"

extern "C" const uint8_t softkey_classlib_begin[], softkey_classlib_end[];

namespace softkey::vm {
namespace {

constexpr size_t kLargestLibrary = 32 << 20;

}  // namespace

const std::shared_ptr<const ClassLibrary>& ClassLibrary::builtIn() {
    static const auto library =
        std::make_shared<const ClassLibrary>(Bytes(softkey_classlib_begin, softkey_classlib_end));
    return library;
}

ClassLibrary::ClassLibrary(Bytes packed)
    : packed_(std::move(packed)), jar_(decompressed(packed_, kLargestLibrary)), classes_(jar_) {}

}  // namespace softkey::vm
