// Times NPP on 8-bit BGR, by the line protocol that Driver.java describes. A row's answer is its kernel time, and then
// its time with a copy from and to ordinary host memory, in milliseconds.
#include <cuda_runtime.h>
#include <npp.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <fstream>
#include <functional>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

using std::string;
using Bytes = std::vector<Npp8u>;
using Call = std::function<void()>;
using Twist = std::array<std::array<Npp32f, 4>, 3>;

static const NppiBorderType EDGE = NPP_BORDER_REPLICATE;
static const NppiPoint ORIGIN = {0, 0};
static const Npp32f LUMA[3] = {0.114f, 0.587f, 0.299f};

static string folder;
static int W, H;
static NppStreamContext context;
static std::vector<void*> allocations;

static void check(cudaError_t error) {
    if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

// A warning counts too: with most, NPP has done nothing.
static void check(NppStatus status) {
    if (status != NPP_SUCCESS) throw std::runtime_error("NPP status " + std::to_string(status));
}

// Zeroed device memory that lasts until the end of the row.
template <class T = Npp8u>
static T* allocate(size_t count) {
    void* memory;
    size_t bytes = std::max<size_t>(count, 1) * sizeof(T);
    check(cudaMalloc(&memory, bytes));
    allocations.push_back(memory);
    check(cudaMemset(memory, 0, bytes));
    return static_cast<T*>(memory);
}

template <class T>
static T* upload(const std::vector<T>& values) {
    T* memory = allocate<T>(values.size());
    check(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
    return memory;
}

struct Image {
    NppiSize size;
    int step;
    Npp8u* data;

    Image(int width, int height, int pixelBytes = 3)
        : size{width, height}, step(width * pixelBytes), data(allocate(bytes())) {}
    size_t bytes() const { return size_t(step) * size.height; }
    NppiRect rect() const { return {0, 0, size.width, size.height}; }
};

static Bytes load(const string& name, size_t count) {
    Bytes bytes(count);
    if (!std::ifstream(folder + "/" + name + ".raw", std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), count))
        throw std::runtime_error("cannot read " + name);
    return bytes;
}

// The calls of one row. Each step reads the image that the step before it wrote.
struct Chain {
    std::vector<std::pair<Image, Bytes>> inputs;
    std::vector<Call> calls;
    Image last;

    Chain(const string& name, int height, int pixelBytes) : last(input(name, height, pixelBytes)) {}

    Image input(const string& name, int height, int pixelBytes) {
        Image image(W, height, pixelBytes);
        inputs.push_back({image, load(name, image.bytes())});
        return image;
    }

    void into(Image out, std::function<NppStatus(Image, Image)> step) {
        calls.push_back([step, in = last, out] { check(step(in, out)); });
        last = out;
    }

    void then(std::function<NppStatus(Image, Image)> step) { into(Image(last.size.width, last.size.height), step); }
};

#define IN in.data, in.step
#define BORDERED in.data, in.step, in.size, ORIGIN
#define OUT out.data, out.step, out.size
#define WARPED in.data, in.size, in.step, in.rect(), out.data, out.step, out.rect()
#define STEP [=](Image in, Image out)

static void resize(Chain& chain, int width, int height, int filter, NppiRect part) {
    chain.into(Image(width, height), STEP { return nppiResize_8u_C3R_Ctx(IN, in.size, part, OUT, out.rect(), filter, context); });
}

static void sharpen(Chain& chain) {
    int bytes = 0;
    check(nppiFilterUnsharpGetBufferSize_8u_C3R(3, 1, &bytes));
    Npp8u* scratch = allocate(bytes);
    chain.then(STEP { return nppiFilterUnsharpBorder_8u_C3R_Ctx(IN, ORIGIN, OUT, 3, 1, 1, 0, EDGE, scratch, context); });
}

static void twist(Chain& chain, Twist rows) {
    chain.then(STEP { return nppiColorTwist32f_8u_C3R_Ctx(IN, OUT, reinterpret_cast<const Npp32f(*)[4]>(rows.data()), context); });
}

static void saturation(Chain& chain) {
    Twist rows{};
    for (int i = 0; i < 9; i++) rows[i / 3][i % 3] = 1.3f * (i / 3 == i % 3) - 0.3f * LUMA[i % 3];
    twist(chain, rows);
}

static void contrast(Chain& chain) { twist(chain, {{{1.2f, 0, 0, -25.5f}, {0, 1.2f, 0, -25.5f}, {0, 0, 1.2f, -25.5f}}}); }

static void gammaCurve(Chain& chain) {
    Bytes levels(256);
    for (int i = 0; i < 256; i++) levels[i] = std::lround(255 * std::pow(i / 255.0, 1 / 2.2));
    const Npp8u* table = upload(levels);
    chain.then(STEP {
        const Npp8u* tables[3] = {table, table, table};
        return nppiLUTPalette_8u_C3R_Ctx(IN, OUT, tables, 8, context);
    });
}

static void gray(Chain& chain) {
    chain.into(Image(W, H, 1), STEP { return nppiColorToGray_8u_C3C1R_Ctx(IN, OUT, LUMA, context); });
}

static bool addFilter(Chain& chain, const string& name, int n) {
    NppiSize square = {2 * n + 1, 2 * n + 1};
    NppiPoint middle = {n, n};
    if (name == "bilateral") {
        chain.then(STEP { return nppiFilterBilateralGaussBorder_8u_C3R_Ctx(BORDERED, OUT, n / 2, 1, 25 * 25, 3 * 3, EDGE, context); });
    } else if (name == "blur") {
        std::vector<Npp32f> weights;
        float sum = 0;
        for (int i = -3 * n; i <= 3 * n; i++) sum += weights.emplace_back(std::exp(-0.5 * i * i / (n * n)));
        for (float& weight : weights) weight /= sum;
        Npp32f* kernel = upload(weights);
        chain.then(STEP { return nppiFilterGaussAdvancedBorder_8u_C3R_Ctx(BORDERED, OUT, 6 * n + 1, kernel, EDGE, context); });
    } else if (name == "box") {
        chain.then(STEP { return nppiFilterBoxBorder_8u_C3R_Ctx(BORDERED, OUT, square, middle, EDGE, context); });
    } else if (name == "sharpen") {
        sharpen(chain);
    } else if (name == "convolve") {
        Npp32f* kernel = upload(std::vector<Npp32f>{0, -1, 0, -1, 5, -1, 0, -1, 0});
        chain.then(STEP { return nppiFilterBorder32f_8u_C3R_Ctx(BORDERED, OUT, kernel, {3, 3}, {1, 1}, EDGE, context); });
    } else if (name == "sobel") {
        chain.into(Image(W, H, 2), STEP {
            return nppiGradientVectorSobelBorder_8u16s_C3C1R_Ctx(BORDERED, nullptr, 0, nullptr, 0, reinterpret_cast<Npp16s*>(out.data),
                out.step, nullptr, 0, out.size, NPP_MASK_SIZE_3_X_3, nppiNormL2, EDGE, context);
        });
    } else if (name == "median") {
        Npp32u bytes = 0;
        check(nppiFilterMedianBorderGetBufferSize_8u_C3R_Ctx({W, H}, square, &bytes, EDGE, context));
        Npp8u* scratch = allocate(bytes);
        chain.then(STEP { return nppiFilterMedianBorder_8u_C3R_Ctx(BORDERED, OUT, square, middle, scratch, EDGE, context); });
    } else if (name == "erode" || name == "dilate") {
        auto extreme = name == "erode" ? nppiFilterMinBorder_8u_C3R_Ctx : nppiFilterMaxBorder_8u_C3R_Ctx;
        chain.then(STEP { return extreme(BORDERED, OUT, square, middle, EDGE, context); });
    } else {
        return false;
    }
    return true;
}

static bool addGeometry(Chain& chain, const string& name, const string& word) {
    NppiRect whole = {0, 0, W, H};
    if (name == "resize") {
        int filter = word == "nearest" ? NPPI_INTER_NN
            : word == "bilinear" ? NPPI_INTER_LINEAR
            : word == "bicubic" ? NPPI_INTER_CUBIC
            : word == "lanczos" ? NPPI_INTER_LANCZOS : NPPI_INTER_SUPER;
        resize(chain, W * 2 / 3, H * 2 / 3, filter, whole);
    } else if (name == "fit") {
        resize(chain, W / 5, H / 5, NPPI_INTER_SUPER, whole);
    } else if (name == "cover") {
        resize(chain, H / 3, H / 3, NPPI_INTER_SUPER, {(W - H) / 2, 0, H, H});
    } else if (name == "crop") {
        chain.into(Image(W / 2, H / 2), STEP { return nppiCopy_8u_C3R_Ctx(in.data + H / 4 * in.step + W / 4 * 3, in.step, OUT, context); });
    } else if (name == "pad") {
        static const Npp8u BLACK[3] = {};
        chain.into(Image(W + 64, H + 64), STEP { return nppiCopyConstBorder_8u_C3R_Ctx(IN, in.size, OUT, 32, 32, BLACK, context); });
    } else if (name == "flip") {
        chain.then(STEP { return nppiMirror_8u_C3R_Ctx(IN, OUT, NPP_VERTICAL_AXIS, context); });
    } else if (name == "rotate" && word == "90") {
        chain.into(Image(H, W), STEP { return nppiRotate_8u_C3R_Ctx(WARPED, -90, H - 1, 0, NPPI_INTER_NN, context); });
    } else if (name == "rotate" || name == "affine") {
        double c = std::sqrt(0.75), s = 0.5, x = (W - 1) / 2.0, y = (H - 1) / 2.0;
        bool turns = name == "rotate";
        chain.then(STEP {
            const double turn[2][3] = {{c, -s, x - c * x + s * y}, {s, c, y - s * x - c * y}}, shear[2][3] = {{1, 0.2, 0.1}, {0, 1, 0}};
            return nppiWarpAffine_8u_C3R_Ctx(WARPED, turns ? turn : shear, NPPI_INTER_LINEAR, context);
        });
    } else if (name == "perspective") {
        chain.then(STEP {
            const double map[3][3] = {{1, 0, 0}, {0, 1, 0}, {0.1 / W, 0, 1}};
            return nppiWarpPerspective_8u_C3R_Ctx(WARPED, map, NPPI_INTER_LINEAR, context);
        });
    } else {
        return false;
    }
    return true;
}

static void histogram(Chain& chain) {
    int edges[3] = {257, 257, 257};
    size_t bytes = 0;
    check(nppiHistogramEvenGetBufferSize_8u_C3R_Ctx({W, H}, edges, &bytes, context));
    Npp8u* scratch = allocate(bytes);
    chain.into(Image(256, 3, 4), STEP {
        Npp32s* counts = reinterpret_cast<Npp32s*>(out.data);
        Npp32s* channels[3] = {counts, counts + 256, counts + 512};
        int levels[3] = {257, 257, 257}, lowest[3] = {0, 0, 0}, highest[3] = {256, 256, 256};
        return nppiHistogramEven_8u_C3R_Ctx(IN, in.size, channels, levels, lowest, highest, scratch, context);
    });
}

static bool addTone(Chain& chain, const string& name, const string& word) {
    if (name == "grayscale") {
        gray(chain);
    } else if (name == "invert") {
        chain.then(STEP { return nppiNot_8u_C3R_Ctx(IN, OUT, context); });
    } else if (name == "brightness") {
        static const Npp8u LEVELS[3] = {20, 20, 20};
        chain.then(STEP { return nppiAddC_8u_C3RSfs_Ctx(IN, LEVELS, OUT, 0, context); });
    } else if (name == "contrast") {
        contrast(chain);
    } else if (name == "gamma") {
        gammaCurve(chain);
    } else if (name == "saturation") {
        saturation(chain);
    } else if (name == "hue") {
        twist(chain, {{{0.9533f, 0.4496f, -0.4029f, 0}, {-0.1773f, 0.9909f, 0.1863f, 0}, {0.3658f, -0.1536f, 0.7878f, 0}}});
    } else if (name == "colormatrix") {
        twist(chain, {{{0.13f, 0.53f, 0.27f, 0}, {0.17f, 0.69f, 0.35f, 0}, {0.19f, 0.77f, 0.39f, 0}}});
    } else if (name == "threshold" && word == "128") {
        gray(chain);
        chain.into(Image(W, H, 1), STEP { return nppiCompareC_8u_C1R_Ctx(IN, 128, OUT, NPP_CMP_GREATER, context); });
    } else if (name == "histogram") {
        histogram(chain);
    } else if (name == "format" && word == "yuv420") {
        chain.into(Image(W, H * 3 / 2, 1), STEP {
            Npp8u* planes[3] = {out.data, out.data + W * H, out.data + W * H / 4 * 5};
            int steps[3] = {W, W / 2, W / 2};
            return nppiBGRToYCbCr420_709CSC_8u_C3P3R_Ctx(IN, planes, steps, in.size, context);
        });
    } else if (name == "format") {
        chain = Chain("photo-nv12", H * 3 / 2, 1);
        chain.into(Image(W, H), STEP {
            const Npp8u* planes[2] = {in.data, in.data + W * H};
            return nppiNV12ToBGR_709CSC_8u_P2C3R_Ctx(planes, in.step, OUT, context);
        });
    } else {
        return false;
    }
    return true;
}

static bool addComposite(Chain& chain, const string& name, const string& word) {
    if (name == "overlay" && word == "full") {
        chain = Chain("photo-rgba", H, 4);
        Image sprite = chain.input("sprite", H, 4);
        chain.into(Image(W, H, 4), STEP { return nppiAlphaComp_8u_AC4R_Ctx(sprite.data, sprite.step, IN, OUT, NPPI_OP_ALPHA_OVER, context); });
    } else if (name == "crossfade") {
        Image other = chain.input("other", H, 3);
        chain.then(STEP { return nppiAlphaCompC_8u_C3R_Ctx(other.data, other.step, 77, IN, 255, OUT, NPPI_OP_ALPHA_OVER, context); });
    } else if (name == "pipeline") {
        addGeometry(chain, "resize", "bicubic");
        sharpen(chain);
        saturation(chain);
        contrast(chain);
        gammaCurve(chain);
    } else {
        return false;
    }
    return true;
}

static double median(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

extern "C" int kernel_clock_run(int on);
extern "C" double kernel_clock_millis();

static double kernelMillis(const Call& call) {
    std::vector<double> times;
    if (kernel_clock_run(1) != 0) throw std::runtime_error("the kernel clock did not start");
    for (int i = 0; i < 13; i++) {
        call();
        check(cudaDeviceSynchronize());
        times.push_back(kernel_clock_millis());
    }
    kernel_clock_run(0);
    check(cudaGetLastError());
    return median(times);
}

static string measure(const Chain& chain) {
    Bytes result(chain.last.bytes());
    Call withCopies = [&] {
        for (const auto& [image, bytes] : chain.inputs) check(cudaMemcpy(image.data, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
        for (const Call& call : chain.calls) call();
        check(cudaMemcpy(result.data(), chain.last.data, result.size(), cudaMemcpyDeviceToHost));
    };
    std::vector<double> whole;
    for (int i = 0; i < 7; i++) {
        auto start = std::chrono::steady_clock::now();
        withCopies();
        whole.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ofstream(folder + "/result.raw", std::ios::binary).write(reinterpret_cast<const char*>(result.data()), result.size());
    return "ok " + std::to_string(kernelMillis(withCopies)) + " " + std::to_string(median(whole));
}

static int attribute(cudaDeviceAttr which) {
    int value;
    check(cudaDeviceGetAttribute(&value, which, 0));
    return value;
}

// The bytes that the card's own copy reads and writes in a second, and the instructions that all its lanes can issue in one.
static string ceilings() {
    size_t bytes = size_t(1) << 29;
    Npp8u *from = allocate(bytes), *to = allocate(bytes);
    Bytes photo = load("photo", size_t(W) * H * 3);
    check(cudaMemcpy(from, photo.data(), std::min(bytes, photo.size()), cudaMemcpyHostToDevice));
    for (size_t filled = photo.size(); filled < bytes; filled *= 2)
        check(cudaMemcpy(from + filled, from, std::min(filled, bytes - filled), cudaMemcpyDeviceToDevice));
    double millis = kernelMillis([&] { check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice)); });
    double lanes = 128.0 * context.nMultiProcessorCount;
    return "ok " + std::to_string(2e3 * bytes / millis) + " " + std::to_string(1e3 * lanes * attribute(cudaDevAttrClockRate));
}

static string answer(const string& request) {
    string name, word;
    std::istringstream(request) >> name >> word;
    if (name == "ceilings") return ceilings();
    Chain chain("photo", H, 3);
    bool known = addFilter(chain, name, std::atoi(word.c_str())) || addGeometry(chain, name, word)
        || addTone(chain, name, word) || addComposite(chain, name, word);
    return known ? measure(chain) : "none";
}

int main(int, char** arguments) {
    folder = arguments[1];
    W = std::atoi(arguments[2]);
    H = std::atoi(arguments[3]);
    try {
        context.nMultiProcessorCount = attribute(cudaDevAttrMultiProcessorCount);
        context.nMaxThreadsPerMultiProcessor = attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
        context.nMaxThreadsPerBlock = attribute(cudaDevAttrMaxThreadsPerBlock);
        context.nSharedMemPerBlock = attribute(cudaDevAttrMaxSharedMemoryPerBlock);
        context.nCudaDevAttrComputeCapabilityMajor = attribute(cudaDevAttrComputeCapabilityMajor);
        context.nCudaDevAttrComputeCapabilityMinor = attribute(cudaDevAttrComputeCapabilityMinor);
    } catch (const std::exception& error) {
        std::cerr << error.what() << std::endl;
        return 1;
    }
    const NppLibraryVersion* version = nppGetLibVersion();
    std::cout << "ok NPP " << version->major << "." << version->minor << "." << version->build << std::endl;
    for (string request; std::getline(std::cin, request);) {
        try {
            std::cout << answer(request) << std::endl;
        } catch (const std::exception& error) {
            // A CUDA fault spoils the context, so the next row gets a new process.
            std::cout << "failed " << error.what() << std::endl;
            return 1;
        }
        for (void* memory : allocations) cudaFree(memory);
        allocations.clear();
    }
}
