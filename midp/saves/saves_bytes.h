#pragma once

// Saves as plain bytes, to pass to another program. Equal saves give equal bytes on every PC.

#include <optional>

#include "midp/saves/save_data.h"

namespace softkey::midp {

Bytes encodeSaves(const SaveData& data);
// The bytes may be a stranger's. Gives nothing unless they are whole, and no more than a game can save.
std::optional<SaveData> decodeSaves(ByteView bytes);

}  // namespace softkey::midp
