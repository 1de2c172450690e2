#pragma once

#include <fluidsynth.h>

#include "base/os/late_function.h"

namespace softkey::midp {

SOFTKEY_LATE_FUNCTION(delete_fluid_settings);
SOFTKEY_LATE_FUNCTION(delete_fluid_synth);
SOFTKEY_LATE_FUNCTION(fluid_audio_driver_register);
SOFTKEY_LATE_FUNCTION(fluid_is_soundfont);
SOFTKEY_LATE_FUNCTION(fluid_set_log_function);
SOFTKEY_LATE_FUNCTION(fluid_settings_setint);
SOFTKEY_LATE_FUNCTION(fluid_settings_setnum);
SOFTKEY_LATE_FUNCTION(fluid_settings_setstr);
SOFTKEY_LATE_FUNCTION(fluid_synth_add_sfont);
SOFTKEY_LATE_FUNCTION(fluid_synth_cc);
SOFTKEY_LATE_FUNCTION(fluid_synth_channel_pressure);
SOFTKEY_LATE_FUNCTION(fluid_synth_get_sfont_by_id);
SOFTKEY_LATE_FUNCTION(fluid_synth_key_pressure);
SOFTKEY_LATE_FUNCTION(fluid_synth_noteoff);
SOFTKEY_LATE_FUNCTION(fluid_synth_noteon);
SOFTKEY_LATE_FUNCTION(fluid_synth_pitch_bend);
SOFTKEY_LATE_FUNCTION(fluid_synth_program_change);
SOFTKEY_LATE_FUNCTION(fluid_synth_remove_sfont);
SOFTKEY_LATE_FUNCTION(fluid_synth_sfload);
SOFTKEY_LATE_FUNCTION(fluid_synth_write_float);
SOFTKEY_LATE_FUNCTION(new_fluid_settings);
SOFTKEY_LATE_FUNCTION(new_fluid_synth);

}  // namespace softkey::midp
