#include "midp/media/formats/instruments.h"

#include <sonivox/eas_types.h>

namespace softkey::midp {
namespace {

struct KeyRange {
    int firstProgram;
    int lastProgram;
    int lowest;
    int highest;
};

// Found by playing every key of Sonivox 3.6's built-in bank. The other instruments cover at least C1 to E7.
constexpr KeyRange kKeyRanges[] = {
    {7, 7, 21, 68},     {9, 13, 36, 108},    {14, 14, 55, 108},  {15, 15, 33, 108},  {16, 16, 21, 89},
    {20, 20, 21, 89},   {21, 21, 48, 96},    {22, 22, 60, 78},   {23, 23, 48, 96},   {28, 28, 16, 96},
    {31, 31, 16, 96},   {32, 39, 12, 96},    {40, 40, 55, 108},  {41, 41, 48, 96},   {42, 42, 36, 72},
    {43, 43, 12, 60},   {47, 47, 12, 72},    {55, 55, 12, 96},   {57, 57, 12, 96},   {58, 58, 12, 84},
    {59, 59, 36, 96},   {60, 60, 12, 96},    {61, 61, 24, 79},   {62, 63, 24, 83},   {65, 66, 24, 96},
    {67, 67, 24, 84},   {69, 69, 24, 96},    {70, 70, 12, 84},   {72, 75, 36, 108},  {76, 78, 36, 96},
    {79, 79, 36, 108},  {81, 81, 12, 83},    {87, 87, 12, 83},   {90, 90, 12, 83},   {95, 95, 12, 83},
    {109, 109, 24, 96}, {110, 110, 55, 108}, {111, 111, 24, 96}, {113, 113, 36, 84}, {114, 114, 36, 96},
    {115, 120, 36, 84}, {121, 121, 36, 96},  {122, 127, 36, 84},
};

}  // namespace

int keyInRange(int program, int key) {
    KeyRange range{program, program, 0, 108};
    for (const KeyRange& listed : kKeyRanges) {
        if (program >= listed.firstProgram && program <= listed.lastProgram) range = listed;
    }
    while (key < range.lowest) key += 12;
    while (key > range.highest) key -= 12;
    return key;
}

int velocityFor(int program, int velocity) {
    // Where its 32-bit type is wider than that, its noise has four times the level. Level goes by velocity squared.
    constexpr bool kNoiseIsTooLoud = sizeof(EAS_U32) > 4;
    enum { Seashore = 122, Helicopter = 125, Gunshot = 127 };
    const bool isNoise = program == Seashore || program == Helicopter || program == Gunshot;
    return kNoiseIsTooLoud && isNoise ? (velocity + 1) / 2 : velocity;
}

}  // namespace softkey::midp
