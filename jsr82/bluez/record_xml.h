#pragma once

#include "jsr82/stack/service_record.h"

namespace softkey::bluetooth {

// The form in which bluetoothd takes a record. It chooses the handle itself.
std::string recordXml(const ServiceRecord& record);

}  // namespace softkey::bluetooth
