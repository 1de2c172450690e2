#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

struct sf_private_tag;

namespace softkey::midp {

// Records what mixSound gives. A fault is a std::runtime_error that names the file and the cause.
class WavWriter {
public:
    explicit WavWriter(std::filesystem::path path);

    void write(std::span<const int16_t> samples);

private:
    std::filesystem::path path_;
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> file_;
};

}  // namespace softkey::midp
