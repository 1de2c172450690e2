#include "midp/bindings.h"

#include "midp/graphics/natives/bindings.h"
#include "midp/io/connections.h"
#include "midp/lcdui/screen.h"
#include "midp/media/sound.h"
#include "midp/rms/bindings.h"
#include "midp/suite/lifecycle.h"

namespace softkey::midp {

void bindMidp(vm::NativeTable& natives) {
    bindLcdui(natives);
    bindConnections(natives);
    bindLifecycle(natives);
    bindMedia(natives);
    bindRms(natives);
    bindGraphics(natives);
}

}  // namespace softkey::midp
