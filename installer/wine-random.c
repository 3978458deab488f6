/* For installer/check alone. Wine 8 lacks bcryptprimitives.dll, which Rust's standard library
   imports; Windows has had it since version 8. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
  return SystemFunction036(buffer, (ULONG)length);
}
