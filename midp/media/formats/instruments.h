#pragma once

// Where the built-in instruments of Sonivox need help to sound like a phone's.

namespace softkey::midp {

// Sonivox is silent for a key beyond its instrument's samples, where a phone would still sound. This moves such a key
// by octaves until it can be heard.
int keyInRange(int program, int key);

// The velocity that makes a note as loud as it is meant to be.
int velocityFor(int program, int velocity);

}  // namespace softkey::midp
