#include "gfx3d/commands.h"

namespace softkey::gfx3d {

Rect touchedBy(std::span<const Command> commands) {
    const auto scissorOf = [](const Command& command) {
        return std::visit([](const auto& each) { return each.scissor; }, command);
    };
    Rect all = scissorOf(commands.front());
    for (const Command& command : commands) {
        const Rect part = scissorOf(command);
        const Point corner{std::min(all.x, part.x), std::min(all.y, part.y)};
        all = {corner.x, corner.y, std::max(all.right(), part.right()) - corner.x,
               std::max(all.bottom(), part.bottom()) - corner.y};
    }
    return all;
}

}  // namespace softkey::gfx3d
