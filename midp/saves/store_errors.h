#pragma once

#include "vm/native/java_error.h"

namespace softkey::midp {

SOFTKEY_JAVA_ERROR(InvalidRecordIdError, "javax/microedition/rms/InvalidRecordIDException");
SOFTKEY_JAVA_ERROR(RecordStoreError, "javax/microedition/rms/RecordStoreException");
SOFTKEY_JAVA_ERROR(StoreFullError, "javax/microedition/rms/RecordStoreFullException");
SOFTKEY_JAVA_ERROR(StoreNotFoundError, "javax/microedition/rms/RecordStoreNotFoundException");
SOFTKEY_JAVA_ERROR(StoreNotOpenError, "javax/microedition/rms/RecordStoreNotOpenException");

}  // namespace softkey::midp
