#pragma once

#include <curl/curl.h>

#include "base/os/late_function.h"

namespace softkey::midp::io {

SOFTKEY_LATE_FUNCTION(curl_easy_cleanup);
SOFTKEY_LATE_FUNCTION(curl_easy_getinfo);
SOFTKEY_LATE_FUNCTION(curl_easy_init);
SOFTKEY_LATE_FUNCTION(curl_easy_recv);
SOFTKEY_LATE_FUNCTION(curl_easy_send);
SOFTKEY_LATE_FUNCTION(curl_easy_setopt);
SOFTKEY_LATE_FUNCTION(curl_easy_strerror);
SOFTKEY_LATE_FUNCTION(curl_getdate);
SOFTKEY_LATE_FUNCTION(curl_global_init);
SOFTKEY_LATE_FUNCTION(curl_multi_add_handle);
SOFTKEY_LATE_FUNCTION(curl_multi_cleanup);
SOFTKEY_LATE_FUNCTION(curl_multi_info_read);
SOFTKEY_LATE_FUNCTION(curl_multi_init);
SOFTKEY_LATE_FUNCTION(curl_multi_perform);
SOFTKEY_LATE_FUNCTION(curl_multi_remove_handle);
SOFTKEY_LATE_FUNCTION(curl_multi_strerror);
SOFTKEY_LATE_FUNCTION(curl_slist_append);
SOFTKEY_LATE_FUNCTION(curl_slist_free_all);

}  // namespace softkey::midp::io
