// The functions of libretro.h. They name no instance, so here alone a game is a global.

#include <fmt/core.h>

#include <cfenv>
#include <chrono>

#include "host/core/usage_error.h"
#include "host/libretro/loaded_game.h"

namespace {

using softkey::libretro::LoadedGame;

softkey::libretro::FrontEnd frontEnd;
std::unique_ptr<LoadedGame> game;

// Rewind and run-ahead would meet a fault anew in every frame.
void reportFault(const std::string& line) {
    using Clock = std::chrono::steady_clock;
    static std::string last;
    static Clock::time_point quietUntil;
    if (game && line == last && Clock::now() < quietUntil) return;
    last = line;
    quietUntil = Clock::now() + std::chrono::seconds(5);
    frontEnd.tell(RETRO_LOG_ERROR, line);
}

// No exception may reach the front end, and Java's floats must not follow its rounding or its flushing to zero.
template <class Work>
bool attempt(const char* failure, const Work& work) {
    std::fenv_t theirs;
    std::fegetenv(&theirs);
    std::fesetenv(FE_DFL_ENV);
    bool hasWorked = true;
    try {
        work();
    } catch (const std::exception& error) {
        hasWorked = false;
        reportFault(fmt::format("{}: {}", failure, error.what()));
    }
    std::fesetenv(&theirs);
    return hasWorked;
}

void RETRO_CALLCONV onKeyboard(bool down, unsigned /*key*/, uint32_t character, uint16_t /*modifiers*/) {
    if (game && down) game->type(character);
}

void loadGame(const retro_game_info* content) {
    if (!content || (!content->path && !content->data)) throw softkey::host::UsageError("there is none");
    const retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!frontEnd.ask(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format))
        throw softkey::host::UsageError("the front end cannot show 32-bit pictures");
    game = std::make_unique<LoadedGame>(frontEnd, *content);
    softkey::libretro::declareControls(frontEnd);
    const retro_keyboard_callback keyboard{onKeyboard};
    frontEnd.ask(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK, &keyboard);
    frontEnd.setRumble =
        frontEnd.answer(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, retro_rumble_interface{}).set_rumble_state;
}

}  // namespace

unsigned retro_api_version() {
    return RETRO_API_VERSION;
}

void retro_get_system_info(retro_system_info* info) {
    // A JAR is a ZIP, which a front end must not unpack.
    *info = {"Softkey", SOFTKEY_VERSION, "jar|jad|zip", /*need_fullpath=*/true, /*block_extract=*/true};
}

void retro_set_environment(retro_environment_t environment) {
    frontEnd.environment = environment;
    attempt("The options cannot be offered", [] { softkey::libretro::declareOptions(frontEnd); });
}

void retro_set_video_refresh(retro_video_refresh_t callback) {
    frontEnd.showPicture = callback;
}

void retro_set_audio_sample(retro_audio_sample_t /*callback*/) {}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) {
    frontEnd.playSound = callback;
}

void retro_set_input_poll(retro_input_poll_t callback) {
    frontEnd.pollInput = callback;
}

void retro_set_input_state(retro_input_state_t callback) {
    frontEnd.readInput = callback;
}

void retro_init() {
    frontEnd.writeLog = frontEnd.answer(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, retro_log_callback{}).log;
}

void retro_deinit() {
    retro_unload_game();
}

bool retro_load_game(const retro_game_info* content) {
    retro_unload_game();
    return attempt("The game cannot be loaded", [content] { loadGame(content); });
}

void retro_unload_game() {
    if (game) attempt("The game did not end properly", [] { game->finish(); });
    game.reset();
}

void retro_get_system_av_info(retro_system_av_info* info) {
    *info = {};
    if (game) attempt("The picture's size is unknown", [info] { *info = game->describe(); });
}

void retro_run() {
    if (game && !attempt("The game has stopped", [] { game->runFrame(); }))
        frontEnd.ask(RETRO_ENVIRONMENT_SHUTDOWN, nullptr);
}

void retro_reset() {
    if (game) attempt("The game cannot be restarted", [] { game->restart(); });
}

size_t retro_serialize_size() {
    return game ? game->stateSize() : 0;
}

bool retro_serialize(void* data, size_t size) {
    return game && attempt("The state cannot be saved", [=] { game->saveState({static_cast<uint8_t*>(data), size}); });
}

bool retro_unserialize(const void* data, size_t size) {
    return game && attempt("The state cannot be loaded", [=] {
               game->loadState({static_cast<const uint8_t*>(data), size});
           });
}

// A phone has none of what follows: other controllers, cheats, add-on hardware, a region or memory at fixed addresses.

void retro_set_controller_port_device(unsigned /*port*/, unsigned /*device*/) {}

void retro_cheat_reset() {}

void retro_cheat_set(unsigned /*index*/, bool /*enabled*/, const char* /*code*/) {}

bool retro_load_game_special(unsigned /*type*/, const retro_game_info* /*contents*/, size_t /*count*/) {
    return false;
}

unsigned retro_get_region() {
    return RETRO_REGION_NTSC;
}

void* retro_get_memory_data(unsigned /*id*/) {
    return nullptr;
}

size_t retro_get_memory_size(unsigned /*id*/) {
    return 0;
}
