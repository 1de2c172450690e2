#include "tests/libretro/small_front_end.h"

#include <dlfcn.h>

#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <sstream>
#include <utility>

// Finds one of the core's functions, with the type that libretro.h gives it.
#define CORE(name) find<decltype(name)>(#name)

namespace softkey::libretro {
namespace {

// libretro's callbacks carry no context.
SmallFrontEnd* current = nullptr;
std::string* currentLog = nullptr;

void writeLog(retro_log_level /*level*/, const char* format, ...) {
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    *currentLog += line;
}

template <class T>
bool give(void* data, T value) {
    *static_cast<T*>(data) = value;
    return true;
}

}  // namespace

template <class Function>
Function* SmallFrontEnd::find(const char* name) const {
    return reinterpret_cast<Function*>(dlsym(library_, name));
}

SmallFrontEnd::SmallFrontEnd() : library_(dlopen(LIBRETRO_CORE, RTLD_NOW)) {
    if (!library_) throw std::runtime_error(dlerror());
    current = this;
    currentLog = &log_;
}

SmallFrontEnd::~SmallFrontEnd() {
    CORE(retro_deinit)();
    dlclose(library_);
}

void SmallFrontEnd::require(bool holds, const char* rule) {
    if (!holds) faults += std::string(rule) + "\n";
}

bool SmallFrontEnd::load(const std::string& path) {
    const retro_game_info content{path.c_str()};
    return load(&content);
}

bool SmallFrontEnd::load(const retro_game_info* content) {
    CORE(retro_set_environment)([](unsigned command, void* data) { return current->answer(command, data); });
    CORE(retro_init)();
    CORE(retro_set_video_refresh)([](auto... arguments) { current->show(arguments...); });
    CORE(retro_set_input_poll)([] { ++current->pollsInFrame_; });
    CORE(retro_set_input_state)
    ([](auto... place) -> int16_t {
        const auto found = current->input.find({place...});
        return found == current->input.end() ? 0 : found->second;
    });
    CORE(retro_set_audio_sample_batch)
    ([](const int16_t* samples, size_t frames) {
        // A front end may take only a part.
        frames = std::min<size_t>(frames, 512);
        if (current->audioVideo & 2) current->sound.insert(current->sound.end(), samples, samples + 2 * frames);
        return frames;
    });
    if (!CORE(retro_load_game)(content)) return false;
    CORE(retro_get_system_av_info)(&avInfo);
    firstStateSize_ = stateSize();
    return true;
}

void SmallFrontEnd::unload() {
    CORE(retro_unload_game)();
    CORE(retro_deinit)();
}

void SmallFrontEnd::reset() {
    CORE(retro_reset)();
}

void SmallFrontEnd::run(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        picturesInFrame_ = pollsInFrame_ = 0;
        isRunning_ = true;
        CORE(retro_run)();
        isRunning_ = false;
        require(picturesInFrame_ == 1 && pollsInFrame_ > 0, "a frame polls the input and shows one picture");
        require(stateSize() <= firstStateSize_, "the size of a state never grows");
    }
}

void SmallFrontEnd::show(const void* pixels, unsigned width, unsigned height, size_t pitch) {
    const retro_game_geometry& geometry = avInfo.geometry;
    ++picturesInFrame_;
    require(width <= geometry.max_width && height <= geometry.max_height, "a picture is within the maximum");
    require(width == geometry.base_width && height == geometry.base_height, "a change of size is announced");
    if (picture.bounds() != Rect{0, 0, width, height}) picture = Bitmap(width, height);
    for (unsigned y = 0; y < height; ++y)
        std::memcpy(picture.row(y), static_cast<const uint8_t*>(pixels) + y * pitch, width * sizeof(Pixel));
}

size_t SmallFrontEnd::stateSize() const {
    return CORE(retro_serialize_size)();
}

bool SmallFrontEnd::saveState(std::span<uint8_t> room) {
    return CORE(retro_serialize)(room.data(), room.size());
}

Bytes SmallFrontEnd::saveState() {
    Bytes state(stateSize());
    return saveState(state) ? state : Bytes();
}

bool SmallFrontEnd::loadState(ByteView state) {
    return CORE(retro_unserialize)(state.data(), state.size());
}

void SmallFrontEnd::runAhead(int frames) {
    audioVideo = 0;
    stateContext = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    aheadState_.resize(stateSize());
    run();
    require(saveState(aheadState_), "run-ahead can save");
    run(frames - 1);
    audioVideo = 3;
    run();
    require(loadState(aheadState_), "run-ahead can go back");
    stateContext = RETRO_SAVESTATE_CONTEXT_NORMAL;
}

void SmallFrontEnd::setOption(const std::string& key, const std::string& value) {
    options_["softkey_" + key] = value;
    haveOptionsChanged_ = true;
}

void SmallFrontEnd::press(unsigned button, unsigned port) {
    for (const bool down : {true, false}) {
        setButton(port, button, down);
        run(6);
    }
}

void SmallFrontEnd::type(std::u32string_view text) const {
    for (const char32_t character : text) {
        for (const bool down : {true, false}) keyboard_(down, RETROK_UNKNOWN, character, 0);
    }
}

void SmallFrontEnd::touch(int x, int y, bool down) {
    const auto scaled = [](int pixel, int side) {
        return static_cast<int16_t>((2 * pixel + 1 - side) * 0x7FFF / side);
    };
    input[{0, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_X}] = scaled(x, picture.width);
    input[{0, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_Y}] = scaled(y, picture.height);
    input[{0, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_PRESSED}] = down;
}

std::string SmallFrontEnd::takeLog() {
    return std::exchange(log_, {});
}

bool SmallFrontEnd::answer(unsigned command, void* data) {
    switch (command) {
        case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT: return *static_cast<int*>(data) == RETRO_PIXEL_FORMAT_XRGB8888;
        case RETRO_ENVIRONMENT_GET_LOG_INTERFACE: return give(data, retro_log_callback{writeLog});
        case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY: return give(data, saveFolder.empty() ? nullptr : saveFolder.c_str());
        case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY: return give(data, systemFolder_.c_str());
        case RETRO_ENVIRONMENT_GET_LIBRETRO_PATH: return give<const char*>(data, LIBRETRO_CORE);
        case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE: return give(data, std::exchange(haveOptionsChanged_, false));
        case RETRO_ENVIRONMENT_SET_MESSAGE: lastMessage = static_cast<retro_message*>(data)->msg; return true;
        case RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK:
            keyboard_ = static_cast<retro_keyboard_callback*>(data)->callback;
            return true;
        case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
            return give(data, retro_rumble_interface{[](unsigned port, retro_rumble_effect, uint16_t strength) {
                            current->rumble[port] = strength;
                            return true;
                        }});
        case RETRO_ENVIRONMENT_GET_VARIABLE: {
            auto& variable = *static_cast<retro_variable*>(data);
            require(offeredOptions.contains(variable.key), "an option is offered before it is read");
            const auto found = options_.find(variable.key);
            variable.value = found == options_.end() ? nullptr : found->second.c_str();
            return true;
        }
        case RETRO_ENVIRONMENT_SET_VARIABLES:
            for (const auto* variable = static_cast<retro_variable*>(data); variable->key; ++variable) {
                std::istringstream values(std::strstr(variable->value, "; ") + 2);
                for (std::string value; std::getline(values, value, '|');) offeredOptions[variable->key].insert(value);
            }
            return true;
        case RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO:
            require(isRunning_, "the maximum changes only within a frame");
            avInfo = *static_cast<retro_system_av_info*>(data);
            return true;
        case RETRO_ENVIRONMENT_SET_GEOMETRY:
            require(isRunning_, "the size changes only within a frame");
            avInfo.geometry.base_width = static_cast<retro_game_geometry*>(data)->base_width;
            avInfo.geometry.base_height = static_cast<retro_game_geometry*>(data)->base_height;
            return true;
        default: return isModern && answerIfModern(command, data);
    }
}

bool SmallFrontEnd::answerIfModern(unsigned command, void* data) {
    switch (command) {
        case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION: return give(data, 1U);
        case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE: return give(data, audioVideo);
        case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT: return give(data, stateContext);
        case RETRO_ENVIRONMENT_SET_CORE_OPTIONS:
            for (const auto* option = static_cast<retro_core_option_definition*>(data); option->key; ++option) {
                for (const auto* each = option->values; each->value; ++each)
                    offeredOptions[option->key].insert(each->value);
            }
            return true;
        default: return false;
    }
}

}  // namespace softkey::libretro
