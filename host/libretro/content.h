#pragma once

#include "host/core/session/phone.h"
#include "host/libretro/core_options.h"

namespace softkey::libretro {

// Opens what the front end names or, where there is no such file, the bytes that it gives. Throws midp::SuiteError.
std::shared_ptr<const host::Game> openContent(const retro_game_info& content);

// How every phone is to run the game, its saves aside. It may make trial runs.
host::PhoneSetup setUpPhone(const FrontEnd& frontEnd, const std::shared_ptr<const host::Game>& game,
                            const StartOptions& options);

}  // namespace softkey::libretro
