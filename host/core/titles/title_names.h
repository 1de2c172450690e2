#pragma once

#include <string>
#include <string_view>

namespace softkey::host {

// Drops what sites, translators and IDEs add to a name: "Moto Race (www.example.net)", "Moto Race by Someone" and
// "Moto Race MIDlet Suite" all give "Moto Race". It never leaves nothing.
std::string withoutSignatures(std::string_view name);

// The same for a vendor, but an IDE's placeholder or a site's address gives nothing, as neither says who made a game.
std::string plainVendor(std::string_view vendor);

// In lower case, for Latin, Greek and Cyrillic, whatever the user's locale.
std::string foldedCase(std::string_view text);

// The letters and digits alone, in lower case: "Rayman 3" and "RAYMAN3" give the same.
std::string nameKey(std::string_view name);

}  // namespace softkey::host
