#pragma once

#include "vm/native/java_error.h"

namespace softkey::bluetooth {

SOFTKEY_JAVA_ERROR(InterruptedIoError, "java/io/InterruptedIOException");
SOFTKEY_JAVA_ERROR(RegistrationError, "javax/bluetooth/ServiceRegistrationException");
SOFTKEY_JAVA_ERROR(StateError, "javax/bluetooth/BluetoothStateException");

}  // namespace softkey::bluetooth
