#include "midp/io/curl/http_request.h"

#include "base/os/files.h"

namespace softkey::midp::io {
namespace {

constexpr size_t kReadAhead = 256 << 10;
constexpr size_t kMaxHeadBytes = 256 << 10;
constexpr long kSilenceSeconds = 120;

// libcurl drops a header that has no value, unless it is spelt "Name;".
std::string curlHeader(const std::string& line) {
    const size_t colon = line.find(": ");
    const bool isEmpty = colon != std::string::npos && line.find_first_not_of(" \t", colon + 1) == std::string::npos;
    return isEmpty ? line.substr(0, colon) + ';' : line;
}

}  // namespace

HttpRequest::HttpRequest(const std::string& url, const std::string& method, const std::string& headers, ByteView body)
    : requestBytes_(url.size() + headers.size() + body.size()), transfer_(url) {
    const std::string lines = headers + "Expect:\n";
    // Appending walks to the end of the list that it is given.
    curl_slist* last = nullptr;
    for (size_t start = 0, end = 0; (end = lines.find('\n', start)) != std::string::npos; start = end + 1) {
        const std::string line = curlHeader(lines.substr(start, end - start));
        curl_slist* const longer = curl_slist_append(last, line.c_str());
        if (!longer) throw vm::OutOfMemoryError();
        if (!headers_) headers_.reset(longer);
        last = last ? last->next : longer;
    }
    transfer_.set(CURLOPT_HTTPHEADER, headers_.get());
    if (method == "HEAD") transfer_.set(CURLOPT_NOBODY, 1L);
    if (method == "POST") {
        transfer_.set(CURLOPT_POSTFIELDSIZE, static_cast<long>(body.size()));
        transfer_.set(CURLOPT_COPYPOSTFIELDS, body.empty() ? "" : reinterpret_cast<const char*>(body.data()));
    }
    transfer_.set(CURLOPT_PATH_AS_IS, 1L);
    transfer_.set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    transfer_.set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    transfer_.set(CURLOPT_LOW_SPEED_TIME, kSilenceSeconds);
    transfer_.set(CURLOPT_HEADERDATA, this);
    transfer_.set(
        CURLOPT_HEADERFUNCTION, +[](char* data, size_t /*one*/, size_t size, HttpRequest* self) {
            self->takeHeadLine({data, size});
            return self->headBytes_ > kMaxHeadBytes ? 0 : size;
        });
    transfer_.set(CURLOPT_WRITEDATA, &body_);
    transfer_.set(
        CURLOPT_WRITEFUNCTION, +[](char* data, size_t /*one*/, size_t size, std::deque<uint8_t>* received) {
            received->insert(received->end(), data, data + size);
            return size;
        });
}

void HttpRequest::takeHeadLine(std::string_view line) {
    headBytes_ += line.size();
    if (headComplete_) return;
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    if (!line.empty()) {
        const ByteView latin1 = asBytes(line);
        head_.emplace_back(latin1.begin(), latin1.end());
        return;
    }
    long status = 0;
    curl_easy_getinfo(transfer_.handle(), CURLINFO_RESPONSE_CODE, &status);
    headComplete_ = status >= 200;
    if (!headComplete_) head_.clear();
}

bool HttpRequest::advance() {
    return body_.size() < kReadAhead && transfer_.advance();
}

std::optional<std::vector<std::u16string>> HttpRequest::responseHead() {
    const bool ended = advance();
    if (headComplete_) return head_;
    if (!ended) return std::nullopt;
    transfer_.check();
    throw vm::IoError("the server's answer is not HTTP");
}

std::optional<int> HttpRequest::read(std::span<uint8_t> buffer) {
    const bool ended = advance();
    if (body_.empty()) {
        if (!ended) return std::nullopt;
        transfer_.check();
        return -1;
    }
    const int count = static_cast<int>(std::min(buffer.size(), body_.size()));
    std::copy_n(body_.begin(), count, buffer.begin());
    body_.erase(body_.begin(), body_.begin() + count);
    return count;
}

std::unique_ptr<HttpExchange> startRequest(const std::string& url, const std::string& method,
                                           const std::string& headers, ByteView body) {
    return std::make_unique<HttpRequest>(url, method, headers, body);
}

int64_t parseHttpDate(const std::string& text) {
    return curl_getdate(text.c_str(), nullptr);
}

}  // namespace softkey::midp::io
