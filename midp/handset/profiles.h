#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "midp/handset/handset.h"

namespace softkey::midp {

// Every family of handsets that a game can be shown. The first suits a game that shows no preference.
const std::vector<Handset>& handsetProfiles();
// Ignores case and punctuation, and knows short names such as "s60". Null if there is none.
const Handset* findHandsetProfile(std::string_view name);

// Adds the IMEI, which differs from phone to phone, under the names that the handset's maker gave it.
void addIdentity(Handset& handset, int phoneNumber);

}  // namespace softkey::midp
