#include "app/desktop/host.h"

#include "core/platform/standard_streams.h"
#include "core/text/unicode.h"

#include <windows.h>

namespace snake::desktop {

void report(const EarlyExit& exit)
{
    const bool done = exit.status == ExitStatus::Done;
    HANDLE stream = GetStdHandle(done ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    const DWORD type = GetFileType(stream);
    if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) {
        writeTo(done ? Stream::Output : Stream::Error, exit.text);
        return;
    }
    const std::u16string text = toUtf16(exit.text);
    MessageBoxW(nullptr, std::wstring(text.begin(), text.end()).c_str(), L"Snake",
                done ? MB_ICONINFORMATION : MB_ICONERROR);
}

std::optional<int> catchTermination()
{
    return std::nullopt;
}

} // namespace snake::desktop
