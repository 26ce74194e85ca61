/* A stand-in for the one function of this Windows library that Rust's programs import. It goes
   into the test prefix of a Wine that lacks it, and never into the app. */
__declspec(dllimport) unsigned char __stdcall SystemFunction036(void *buffer, unsigned long length);

__declspec(dllexport) int __stdcall ProcessPrng(void *buffer, unsigned long long length) {
    return SystemFunction036(buffer, (unsigned long)length) != 0; /* RtlGenRandom */
}

int __stdcall DllMainCRTStartup(void *library, unsigned long reason, void *unused) { return 1; }
