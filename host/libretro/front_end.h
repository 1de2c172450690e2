#pragma once

#include <libretro.h>

#include <string>

namespace softkey::libretro {

// The program that has loaded the core, such as RetroArch. It may decline any request.
struct FrontEnd {
    retro_environment_t environment = nullptr;
    retro_video_refresh_t showPicture = nullptr;
    retro_audio_sample_batch_t playSound = nullptr;
    retro_input_poll_t pollInput = nullptr;
    retro_input_state_t readInput = nullptr;
    // These two may stay null.
    retro_log_printf_t writeLog = nullptr;
    retro_set_rumble_state_t setRumble = nullptr;

    // Sends one of libretro.h's RETRO_ENVIRONMENT commands. False if it was declined.
    bool ask(unsigned command, const void* data) const;
    // The answer to a command that fills in a value, or `usual` if there is none.
    template <class T>
    T answer(unsigned command, T usual) const {
        T value = usual;
        return ask(command, &value) ? value : usual;
    }
    // These two give an empty text if there is no answer.
    std::string path(unsigned command) const;
    std::string variable(const char* key) const;

    void log(retro_log_level level, const std::string& line) const;
    // Logs the line and shows it to the player.
    void tell(retro_log_level level, const std::string& line) const;
};

}  // namespace softkey::libretro
