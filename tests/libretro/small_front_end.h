#pragma once

#include <libretro.h>

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "base/bitmap.h"
#include "base/os/scratch_folder.h"
#include "base/types.h"

namespace softkey::libretro {

// A front end that loads the core's library afresh, and notes what breaks libretro.h's rules. There is one at a time.
class SmallFrontEnd {
    // It comes first, because the paths below lie in it.
    ScratchFolder folder_;

public:
    SmallFrontEnd();
    ~SmallFrontEnd();

    bool load(const std::string& path);
    bool load(const retro_game_info* content);
    void unload();
    void reset();
    void run(int frames = 1);

    size_t stateSize() const;
    // Empty if the core refuses.
    Bytes saveState();
    bool saveState(std::span<uint8_t> room);
    bool loadState(ByteView state);
    // Shows one frame as RetroArch's run-ahead does: it runs the real one unheard and more after it, and goes back.
    void runAhead(int frames);

    void setOption(const std::string& key, const std::string& value);
    void setButton(unsigned port, unsigned button, bool down) { input[{port, RETRO_DEVICE_JOYPAD, 0, button}] = down; }
    void setKey(retro_key key, bool down) { input[{0, RETRO_DEVICE_KEYBOARD, 0, key}] = down; }
    // Six frames down and six up, which is as long as a script's `press`.
    void press(unsigned button, unsigned port = 0);
    void type(std::u32string_view text) const;
    // In the picture's pixels.
    void touch(int x, int y, bool down = true);

    std::string path(const std::string& name) const { return folder_.path() + "/" + name; }
    // What the core and the game have logged since the last call, a line feed after each line.
    std::string takeLog();

    // What the core is told. Without `isModern`, it gets only what libretro had in 2015.
    bool isModern = true;
    std::string saveFolder = path("saves");
    int audioVideo = 3;
    int stateContext = RETRO_SAVESTATE_CONTEXT_NORMAL;
    // By port, device, index and id.
    std::map<std::tuple<unsigned, unsigned, unsigned, unsigned>, int16_t> input;

    // What the core has given.
    std::map<std::string, std::set<std::string>> offeredOptions;
    retro_system_av_info avInfo{};
    Bitmap picture;
    std::vector<int16_t> sound;
    std::map<unsigned, uint16_t> rumble;
    std::string lastMessage;
    // A line for each broken rule.
    std::string faults;

private:
    template <class Function>
    Function* find(const char* name) const;
    bool answer(unsigned command, void* data);
    bool answerIfModern(unsigned command, void* data);
    void show(const void* pixels, unsigned width, unsigned height, size_t pitch);
    void require(bool holds, const char* rule);

    std::string systemFolder_ = path("system");
    void* library_;
    std::map<std::string, std::string> options_;
    bool haveOptionsChanged_ = false;
    retro_keyboard_event_t keyboard_ = nullptr;
    std::string log_;
    bool isRunning_ = false;
    int picturesInFrame_ = 0;
    int pollsInFrame_ = 0;
    size_t firstStateSize_ = 0;
    Bytes aheadState_;
};

}  // namespace softkey::libretro
