#include "vm/cldc/letter_case.h"

namespace softkey::vm::cldc {
namespace {

// A run of capitals, each `distance` before its small letter. With a distance of 1 the two alternate.
struct Capitals {
    int first;
    int last;
    int distance;

    bool holds(int letter) const {
        return letter >= first && letter <= last && (distance > 1 || (letter - first) % 2 == 0);
    }
};

constexpr Capitals kCapitals[] = {
    {'A', 'Z', 32},     {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},   {0x100, 0x12e, 1},  {0x132, 0x136, 1},
    {0x139, 0x147, 1},  {0x14a, 0x176, 1},  {0x179, 0x17d, 1},  {0x386, 0x386, 38}, {0x388, 0x38a, 37},
    {0x38c, 0x38c, 64}, {0x38e, 0x38f, 63}, {0x391, 0x3a1, 32}, {0x3a3, 0x3ab, 32}, {0x400, 0x40f, 80},
    {0x410, 0x42f, 32}, {0x460, 0x480, 1},  {0x48a, 0x4be, 1},
};
constexpr char16_t kFinalSigma = 0x3c2;
constexpr char16_t kCapitalSigma = 0x3a3;

}  // namespace

char16_t toLowerCase(char16_t letter) {
    for (const Capitals& run : kCapitals) {
        if (letter < run.first) break;
        if (run.holds(letter)) return letter + run.distance;
    }
    return letter;
}

char16_t toUpperCase(char16_t letter) {
    if (letter == kFinalSigma) return kCapitalSigma;
    for (const Capitals& run : kCapitals) {
        if (letter < run.first) break;
        if (run.holds(letter - run.distance)) return letter - run.distance;
    }
    return letter;
}

bool isLowerCase(char16_t letter) {
    return toUpperCase(letter) != letter || letter == u'ß' || letter == u'ÿ';
}

}  // namespace softkey::vm::cldc
