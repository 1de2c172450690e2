#include "midp/bindings.h"

namespace softkey::midp {

void bindMidp([[maybe_unused]] vm::NativeTable& natives) {
}

}  // namespace softkey::midp
