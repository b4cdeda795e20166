// One clock for the CUDA work of Whirl and of its peers: the card's own timestamps, through CUPTI. Events around a launch
// would also time the wait for the host, which for a short kernel is as long as the kernel.
#include <cupti.h>

#include <atomic>
#include <cstdlib>

static const size_t BUFFER_BYTES = 1 << 20;
static const CUpti_ActivityKind KINDS[] = {CUPTI_ACTIVITY_KIND_KERNEL, CUPTI_ACTIVITY_KIND_MEMSET, CUPTI_ACTIVITY_KIND_MEMCPY};
static std::atomic<uint64_t> nanos;

static void CUPTIAPI lend(uint8_t** buffer, size_t* bytes, size_t* mostRecords) {
    *buffer = static_cast<uint8_t*>(std::malloc(BUFFER_BYTES));
    *bytes = BUFFER_BYTES;
    *mostRecords = 0;
}

static void CUPTIAPI tally(CUcontext, uint32_t, uint8_t* buffer, size_t, size_t filled) {
    for (CUpti_Activity* record = nullptr; cuptiActivityGetNextRecord(buffer, filled, &record) == CUPTI_SUCCESS;) {
        if (record->kind == CUPTI_ACTIVITY_KIND_KERNEL) {
            auto* kernel = reinterpret_cast<CUpti_ActivityKernel4*>(record);
            nanos += kernel->end - kernel->start;
        } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMSET) {
            auto* fill = reinterpret_cast<CUpti_ActivityMemset*>(record);
            nanos += fill->end - fill->start;
        } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMCPY) {
            auto* copy = reinterpret_cast<CUpti_ActivityMemcpy*>(record);
            nanos += copy->copyKind == CUPTI_ACTIVITY_MEMCPY_KIND_DTOD ? copy->end - copy->start : 0;
        }
    }
    std::free(buffer);
}

// Starts or stops timing kernels, fills and copies within the card. Gives CUPTI's status, 0 for success.
extern "C" int kernel_clock_run(int on) {
    static CUptiResult registered = cuptiActivityRegisterCallbacks(lend, tally);
    CUptiResult status = registered;
    for (CUpti_ActivityKind kind : KINDS) {
        if (status == CUPTI_SUCCESS) status = on ? cuptiActivityEnable(kind) : cuptiActivityDisable(kind);
    }
    return status;
}

// The milliseconds of the work that has finished since the last call.
extern "C" double kernel_clock_millis() {
    cuptiActivityFlushAll(0);
    return nanos.exchange(0) / 1e6;
}
