// core_frames CORE GAME: runs the game in a libretro core, with a state saved and loaded half way, and prints a
// checksum of all the frames that it shows.

#include <libretro.h>
#include <zlib.h>

#include <bit>
#include <cstdio>
#include <string_view>

#include "base/os/console.h"

#ifdef _WIN32
#include "base/os/windows/win32.h"
#define OPEN_LIBRARY(path) LoadLibraryW(softkey::win32::widen(path).c_str())
#define CORE(name) std::bit_cast<decltype(&name)>(GetProcAddress(core, #name))
#else
#include <dlfcn.h>
#define OPEN_LIBRARY(path) dlopen((path).c_str(), RTLD_NOW)
#define CORE(name) reinterpret_cast<decltype(&(name))>(dlsym(core, #name))
#endif

namespace {

uLong checksum = 0;
int frames = 0;

// The date seeds the small irregularities of the timing, so with today's no two runs would be alike.
bool answerCore(unsigned request, void* data) {
    if (request != RETRO_ENVIRONMENT_GET_VARIABLE) return request == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
    auto& option = *static_cast<retro_variable*>(data);
    option.value = std::string_view(option.key) == "softkey_fixed_date" ? "on" : nullptr;
    return option.value != nullptr;
}

void takeFrame(const void* pixels, unsigned width, unsigned height, size_t pitch) {
    if (!pixels) return;
    for (unsigned row = 0; row < height; ++row)
        checksum = crc32(checksum, static_cast<const Bytef*>(pixels) + row * pitch, width * 4);
    ++frames;
}

}  // namespace

int main(int count, char** given) {
    softkey::connectToTerminal();
    const std::vector<std::string> arguments = softkey::programArguments(count, given);
    auto* const core = arguments.size() == 2 ? OPEN_LIBRARY(arguments[0]) : nullptr;
    if (!core) return 2;
    CORE(retro_set_environment)(answerCore);
    CORE(retro_set_video_refresh)(takeFrame);
    CORE(retro_set_audio_sample_batch)([](const int16_t*, size_t length) { return length; });
    CORE(retro_set_input_poll)([] {});
    CORE(retro_set_input_state)([](unsigned, unsigned, unsigned, unsigned) -> int16_t { return 0; });
    CORE(retro_init)();
    const retro_game_info game{.path = arguments[1].c_str()};
    if (!CORE(retro_load_game)(&game)) return 2;
    for (int frame = 0; frame < 60; ++frame) CORE(retro_run)();
    std::vector<char> state(CORE(retro_serialize_size)());
    if (!CORE(retro_serialize)(state.data(), state.size()) || !CORE(retro_unserialize)(state.data(), state.size()))
        return 1;
    for (int frame = 0; frame < 60; ++frame) CORE(retro_run)();
    CORE(retro_unload_game)();
    CORE(retro_deinit)();
    std::printf("%d frames, checksum %08lx\n", frames, checksum);
    return frames > 0 ? 0 : 1;
}
