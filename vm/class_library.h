#pragma once

#include <memory>

#include "base/zip_archive.h"

namespace softkey::vm {

// The Java half of the platform. A state carries the one that it ran on, so a library is as untrusted as a JAR.
class ClassLibrary {
public:
    // The one in this program.
    static const std::shared_ptr<const ClassLibrary>& builtIn();

    // Takes a JAR inside a zstd frame. Throws a std::runtime_error that names the cause.
    explicit ClassLibrary(Bytes packed);

    ByteView packed() const { return packed_; }
    ByteView jar() const { return jar_; }
    const ZipArchive& classes() const { return classes_; }

private:
    Bytes packed_;
    Bytes jar_;
    ZipArchive classes_;
};

}  // namespace softkey::vm
