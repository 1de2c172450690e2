#include "base/compression.h"

#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace softkey {
namespace {

size_t checkedByZstd(size_t result) {
    if (ZSTD_isError(result)) throw std::runtime_error(ZSTD_getErrorName(result));
    return result;
}

}  // namespace

Bytes compressed(ByteView bytes) {
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    checkedByZstd(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1));
    Bytes frame(ZSTD_compressBound(bytes.size()));
    frame.resize(checkedByZstd(ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size())));
    return frame;
}

Bytes decompressed(ByteView frame, size_t limit) {
    // The values that mean an error or an unknown size are above any limit.
    const uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > limit) throw std::runtime_error("Impossible size");
    Bytes bytes(size);
    checkedByZstd(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()));
    return bytes;
}

}  // namespace softkey
