#pragma once

#include <set>

#include "jsr184/file/loader.h"

namespace softkey::host {

// An .m3g file on disk. What it refers to is looked for in its folder, and a white image stands in for what is absent.
struct Model {
    // An empty one, to be filled with objects that are held elsewhere.
    Model() = default;
    explicit Model(const std::string& path);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    m3g::Heap heap;
    m3g::LoadedFile file;
    std::set<std::string> absent;
};

}  // namespace softkey::host
