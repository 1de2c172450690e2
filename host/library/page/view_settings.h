#pragma once

#include "host/library/listing.h"

namespace softkey::host {

// How the player likes the library shown, kept in library.toml.
struct ViewSettings {
    bool isList = false;
    Order order = Order::Name;
    bool takesCovers = true;

    bool operator==(const ViewSettings&) const = default;
};

// Both throw a std::runtime_error that names the file, and the line of a fault. A file with one is not overwritten.
ViewSettings loadViewSettings();
void saveViewSettings(const ViewSettings& settings);

}  // namespace softkey::host
