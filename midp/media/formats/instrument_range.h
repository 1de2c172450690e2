#pragma once

namespace softkey::midp {

// Sonivox is silent for a key beyond its instrument's samples, where a phone would still sound. This moves such a key
// by octaves until it can be heard.
int keyInRange(int program, int key);

}  // namespace softkey::midp
