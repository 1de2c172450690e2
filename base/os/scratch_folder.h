#pragma once

#include <string>

namespace softkey {

// A temporary folder that goes, with all that it holds, when this object does.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

}  // namespace softkey
