// SPDX-License-Identifier: MIT
// The many ways to write a kernel, a launch or a device variable. It compiles without a warning.
#include "runtime_cases.h"

// clang-format off
__managed__ long result;

#define EXPECT_RESULT(expected, ...)    \
  do {                                  \
    result = -1;                        \
    __VA_ARGS__;                        \
    HIPCHECK(hipGetLastError());        \
    HIPCHECK(hipDeviceSynchronize());   \
    HIPASSERT(result == (expected));    \
  } while (0)

template <class A, class B> struct Pair { A first; B second; };
template <bool, class T = void> struct If {};
template <class T> struct If<true, T> { using type = T; };

__global__ void plain(int value) { result = value; }
void __global__ marker_second(void) { result = 1; }
static __global__ __launch_bounds__(128 >> 1, 2) void bounded() { result = blockDim.x; }
extern "C" __global__ void c_linkage(int, const char*, Pair<int, int>, unsigned long last) { result = last; }
__global__ void defaulted(int a, int b = 1 < 2, int c = Pair<int, int>{3, 4}.second);
__global__ void defaulted(int a, int b, int c) { result = a + b + c; }
__global__ void overloaded(int) { result = 1; }
__global__ void overloaded(double) { result = 2; }
__global__ void sum(const long* const __restrict__ sum) { result = *sum + 2; }
__device__ int twice(int value) { return 2 * value; }
__global__ void twice(int value, int extra) { result = twice(value) + extra; }
__global__ void declarators(int (*function)(int), long rows[][1], int Pair<int, int>::*member) {
  result = function(1) + (rows != nullptr) + Pair<int, int>{10, 20}.*member;
}
__global__ void by_reference(long& target) { target = 9; }
__global__ auto trailing([[maybe_unused]] int unused) noexcept -> void { result = sizeof __func__; }

template <class T> __global__ void deduced(T* __restrict__ value) { result = sizeof *value; }
template <> __global__ void deduced<char>(char*) { result = 100; }
template __global__ void deduced<short>(short*);
template <int N, typename If<N < 4, int>::type = 0> __global__ void constrained() { result = N; }
template <int N, typename If<(N >= 4), int>::type = 0> __global__ void constrained() { result = -N; }
template <class T> __global__ typename If<sizeof(T) == 8>::type wide(T) { result = 8; }
template <class... Values> __global__ void packed(Values... values) { result = (values + ... + 0); }
template <template <class, class> class Box, class, unsigned> __global__ void nameless(Box<int, int> box) { result = box.first; }
template <class Function> __global__ void apply(Function function) { result = function(5); }

namespace outer::inner {
template <class T> __global__ void nested(T value);
__device__ int variable = 3;
}
template <class T> __global__ void outer::inner::nested(T value) { result = value + variable; }
namespace { __global__ void hidden() { result = 7; } }

struct Holder {
  static __global__ void member(int value) { result = value; }
  void (*pointer)(int) = plain;
  template <class T> void launch(T value) { outer::inner::template nested<T><<<1, 1>>>(value); }
};
void (*kernel_of(int))(int) { return plain; }
template <class T> int operator<<(Holder, T) { return 5; }
template <class T> int one(int) { return 1; }
int launch_and_give_one() { plain<<<2, 2>>>(0); return 1; }

CASE(kernel_forms) {
  short half = 0;
  EXPECT_RESULT(1, marker_second<<<1, 1>>>());
  EXPECT_RESULT(64, bounded<<<1, 64>>>());
  EXPECT_RESULT(6, c_linkage<<<1, 1>>>(1, NULL, {1, 2}, 6));
  EXPECT_RESULT(15, defaulted<<<1, 1>>>(10));
  EXPECT_RESULT(1, overloaded<<<1, 1>>>('a'));
  EXPECT_RESULT(2, overloaded<<<1, 1>>>(1.0f));
  EXPECT_RESULT(1, sum<<<1, 1>>>(&result));
  EXPECT_RESULT(7, twice<<<1, 1>>>(3, 1));
  EXPECT_RESULT(22, declarators<<<1, 1>>>(twice, nullptr, &Pair<int, int>::second));
  EXPECT_RESULT(9, by_reference<<<1, 1>>>(result));
  EXPECT_RESULT(9, trailing<<<1, 1>>>(0));
  EXPECT_RESULT(8, deduced<<<1, 1>>>(&result));
  EXPECT_RESULT(100, deduced<<<1, 1>>>(static_cast<char*>(nullptr)));
  EXPECT_RESULT(2, deduced<<<1, 1>>>(static_cast<short*>(nullptr)));
  EXPECT_RESULT(3, constrained<3><<<1, 1>>>());
  EXPECT_RESULT(-8, constrained<1 << 3><<<1, 1>>>());
  EXPECT_RESULT(8, wide<<<1, 1>>>(1.0));
  EXPECT_RESULT(0, packed<<<1, 1>>>());
  EXPECT_RESULT(6, packed<<<1, 1>>>('\1', 2.0, 3L));
  EXPECT_RESULT(4, nameless<Pair, Pair<int, int>, 0><<<1, 1>>>({4, 5}));
  EXPECT_RESULT(5, apply<<<1, 1>>>([=] __device__(int x) { return x + half; }));
  EXPECT_RESULT(7, hidden<<<1, 1>>>());
  EXPECT_RESULT(4, Holder::member<<<1, 1>>>(4));
}

CASE(launch_forms) {
  Holder holder, *holders = &holder;
  EXPECT_RESULT(4, ::outer::inner::nested<<<1, 1>>>(1));
  EXPECT_RESULT(5, holder.launch(2));
  EXPECT_RESULT(1, holder.pointer<<<1, 1>>>(1));
  EXPECT_RESULT(2, (*holders[0].pointer)<<<1, 1>>>(2));
  EXPECT_RESULT(3, kernel_of(0)<<<1, 1>>>(3));
  EXPECT_RESULT(4, if (holders) (plain)<<<1, 1>>>(4); else ::plain<<<1, 1>>>(0));
  EXPECT_RESULT(5, (void)plain << <4 >> 1, 1, 0, 0 >> > (5));
  EXPECT_RESULT(6, plain<<<one<Pair<int, Pair<int, int>>>(0), dim3(1, 2)>>>(6));
  EXPECT_RESULT(7, plain<<<{1, 2}, {2, 1}, sizeof(Pair<int, int>), hipStreamPerThread>>>(7.0f));
  EXPECT_RESULT(1, plain<<<1, 1>>>(launch_and_give_one()));
  EXPECT_RESULT(8, hipLaunchKernelGGL(HIP_KERNEL_NAME(packed<int, int>), 1, 1, 0, 0, 3, 5));
  EXPECT_RESULT(8, hipLaunchKernelGGL(deduced, dim3(1), dim3(1), 0, 0, &result));
  EXPECT_RESULT(1, hipLaunchKernelGGL(marker_second, 1, 1, 0, 0));
  HIPASSERT(operator<<<int>(holder, 1) == 5);
  HIPASSERT(strlen("a<<<1, 1>>>(") + strlen(R"x(")__global__ {)x") + 1'0 + ('"' - '"') == 36);

  long value = 11;
  void* arguments[] = {&value};
  EXPECT_RESULT(11, HIPCHECK(hipLaunchKernel((const void*)packed<long>, 1, 1, arguments, 0, 0)));
}

template <class T> __global__ void early(T value) { result = value; }
struct LaunchesEarly {
  LaunchesEarly() { early<<<1, 1>>>(12); HIPCHECK(hipDeviceSynchronize()); seen = result; }
  long seen;
} launches_early;

CASE(launch_before_main) { HIPASSERT(launches_early.seen == 12); }

int destroyed = 0;
struct Owner {
  explicit Owner(int given) : value(given) {}
  Owner(const Owner& other) : value(other.value) {}
  ~Owner() { ++destroyed; }
  int value;
};
struct alignas(64) Aligned { char bytes[100]; };
__global__ void takes_objects(char, Owner owner, Aligned aligned) {
  if (++owner.value == 4 && reinterpret_cast<uintptr_t>(&aligned) % 64 == 0) result = aligned.bytes[0];
}

CASE(arguments_are_copied_as_bytes) {
  EXPECT_RESULT(5, takes_objects<<<2, 8>>>(0, Owner(3), Aligned{{5}}));
  HIPASSERT(destroyed == 1);
}

__device__ char first[8];
__device__ char second[3], *third = nullptr, fourth[2][3] = {{1}, {2}};
static __constant__ Pair<short, Pair<char, char>> pair{1, {2, 3}}, other_pair;
__device__ __constant__ __align__(16) float constants[] = {1, 2, 3};
extern __device__ double declared[5];
__device__ double declared[5];
__device__ int (*device_function)(int) = twice;
__device__ volatile int direct(4);
__device__ struct Point { int x, y; } point;
extern "C" { __device__ long with_c_linkage; }
template <class T> __device__ T instance[2] = {};
struct Scale { __host__ __device__ Scale(int); __device__ int operator()(int) const; int factor;
  __device__ bool operator<(Scale) const; };
__device__ bool Scale::operator<(Scale other) const { return factor < other.factor; }
template <class T> struct Outer { template <class U> __device__ U convert(T); };
template <class T> template <class U> __device__ U Outer<T>::convert(T value) { return value; }
__global__ void count_in_local() { __device__ int count; __constant__ __device__ int step = 2; result = count += step; }
__host__ __device__ Scale::Scale(int given) : factor{given} {}
__device__ __noinline__ int Scale::operator()(int x) const { return factor * x; }
__device__ __forceinline__ bool operator==(Point a, Point b) { return a.x == b.x; }
auto global_lambda = [] __host__ __device__(int x) { return x; };

template <class T> size_t size_of_symbol(const T& symbol) {
  size_t size = 0;
  HIPCHECK(hipGetSymbolSize(&size, (const void*)&symbol));
  return size;
}
#define EXPECT_SYMBOL(...) HIPASSERT(size_of_symbol(__VA_ARGS__) == sizeof(__VA_ARGS__))

CASE(variable_forms) {
  EXPECT_SYMBOL(first); EXPECT_SYMBOL(second); EXPECT_SYMBOL(third); EXPECT_SYMBOL(fourth);
  EXPECT_SYMBOL(pair); EXPECT_SYMBOL(other_pair); EXPECT_SYMBOL(constants); EXPECT_SYMBOL(declared);
  EXPECT_SYMBOL(device_function); EXPECT_SYMBOL(direct); EXPECT_SYMBOL(point);
  EXPECT_SYMBOL(with_c_linkage); EXPECT_SYMBOL(outer::inner::variable); EXPECT_SYMBOL(result);
  EXPECT_SYMBOL(instance<char>); EXPECT_SYMBOL(::instance<Pair<int, int>>);
  size_t size = 0;
  HIPASSERT(hipGetSymbolSize(&size, &destroyed) == hipErrorInvalidSymbol);
  (void)hipGetLastError();
  EXPECT_RESULT(6, count_in_local<<<1, 3>>>());
  EXPECT_RESULT(15, apply<<<1, 1>>>(Scale(3)));
  EXPECT_RESULT(5, apply<<<1, 1>>>(global_lambda));
}

extern __shared__ int at_namespace_scope[];
extern __shared__ int at_namespace_scope[];
__shared__ int block_wide;
template <class T> struct Dynamic {
  __device__ operator T*() { extern __shared__ __align__(sizeof(T)) unsigned char raw[]; return reinterpret_cast<T*>(raw); }
};
template <class T, int N> __global__ void shared_forms() {
  constexpr int kTwice = 2 * N;
  static __shared__ T a[N], b[kTwice][2];
  volatile __shared__ alignas(16) int scalar;
  __shared__ union { int whole; char bytes[4]; } either;
  __shared__ char by_warp[1024 / warpSize];
  HIP_DYNAMIC_SHARED(T, dynamic)
  static_assert(sizeof b == 4 * sizeof a);
  if (threadIdx.x == 1) {
#pragma unroll
    for (int i = 0; i < N; ++i) a[i] = b[i][1] = 1;
    scalar = either.whole = block_wide = by_warp[31] = dynamic[0] = 2;
  }
  __syncthreads();
  const auto read = [] { return a[N - 1] + b[0][1]; };
  if (threadIdx.x == 0) result = read() + scalar + either.whole + block_wide + at_namespace_scope[0] + *Dynamic<T>();
}

CASE(shared_memory_forms) {
  EXPECT_RESULT(12, shared_forms<int, 4><<<1, 2, 4>>>());
  hipFuncAttributes attributes;
  HIPCHECK(hipFuncGetAttributes(&attributes, shared_forms<int, 4>));
  HIPASSERT(attributes.sharedSizeBytes == 16 + 64 + 4 + 4 + 32);
}

int main(int, char** argv) { return RuntimeCase::run(argv[1]); }
