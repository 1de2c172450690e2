#include "vm/cldc/bindings.h"

#include "vm/cldc/natives.h"

namespace softkey::vm {

void bindCldc(NativeTable& natives) {
    cldc::bindStrings(natives);
    cldc::bindNumbers(natives);
    cldc::bindMath(natives);
    cldc::bindEncodings(natives);
    cldc::bindDataStreams(natives);
}

}  // namespace softkey::vm
