#include "samples/racer/assets/lettering.h"

namespace softkey::racer {
namespace {

// Each point is two digits, x from 0 to 4 and y from 0 to 8, in half units. A space lifts the pen.
std::string_view strokesOf(char letter) {
    switch (letter) {
        case '0':
        case 'O': return "103041473818070110";
        case '1': return "112028";
        case '2': return "0110304143060848";
        case '3': return "003041433445473808 1434";
        case '4': return "100545 3238";
        case '5': return "4000033344473808";
        case 'S': return "40100103143445473808";
        case '6': return "30100107183847453404";
        case '7': return "00404118";
        case '8': return "14030110304143341405071838474534";
        case '9': return "18384741301001031444";
        case 'C': return "401001071848";
        case 'E': return "40000848 0434";
        case 'F': return "400008 0434";
        case 'G': return "4010010718484424";
        case 'I': return "2028 1030 1838";
        case 'K': return "0008 401448";
        case 'N': return "08004840";
        case 'P': return "080030414435 0535";
        case 'T': return "0040 2028";
        case 'Y': return "002440 2428";
        case '/': return "3018";
        case '!': return "2025 2828";
        default: return "";
    }
}

}  // namespace

float distanceToText(std::string_view text, Vec2 place) {
    constexpr float kSlant = 0.2F;
    place.x += (place.y - 2) * kSlant;
    float least = INFINITY;
    for (const char letter : text) {
        std::string_view strokes = place.x > -2 && place.x < 4 ? strokesOf(letter) : "";
        const auto point = [&](size_t at) { return Vec2(strokes[at] - '0', strokes[at + 1] - '0') / 2.0F; };
        for (; strokes.size() >= 4; strokes.remove_prefix(strokes[2] == ' ' ? 3 : 2)) {
            if (strokes[2] == ' ') continue;
            const Vec2 along = point(2) - point(0);
            const float share = glm::dot(place - point(0), along) / std::max(glm::dot(along, along), 1e-6F);
            least = std::min(least, glm::distance(place, point(0) + along * glm::clamp(share, 0.0F, 1.0F)));
        }
        place.x -= kLetterAdvance;
    }
    return least;
}

}  // namespace softkey::racer
