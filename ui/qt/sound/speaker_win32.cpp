#include "ui/qt/sound/speaker.h"

#include <windows.h>

#include <mmsystem.h>

#include <string>

namespace snake::qt {
namespace {

std::string littleEndian(std::size_t value, int bytes)
{
    std::string text;
    for (int byte = 0; byte < bytes; ++byte, value >>= 8U) {
        text += static_cast<char>(value & 0xFFU);
    }
    return text;
}

std::string chunk(const char* name, const std::string& content)
{
    return name + littleEndian(content.size(), 4) + content;
}

std::string waveFileOf(const Samples& samples)
{
    constexpr std::size_t kSampleBytes = sizeof(Samples::value_type);
    const std::string format = littleEndian(WAVE_FORMAT_PCM, 2) + littleEndian(1, 2)
                               + littleEndian(kSampleRate, 4)
                               + littleEndian(kSampleRate * kSampleBytes, 4)
                               + littleEndian(kSampleBytes, 2) + littleEndian(8 * kSampleBytes, 2);
    const std::string data(reinterpret_cast<const char*>(samples.data()),
                           samples.size() * kSampleBytes);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

/// Plays one sound at a time.
class WindowsSpeaker final : public Speaker {
public:
    ~WindowsSpeaker() override { silence(); }

    void play(Samples samples) override
    {
        stop(); // Windows reads the file for as long as it plays.
        m_file = waveFileOf(samples);
        PlaySoundW(reinterpret_cast<LPCWSTR>(m_file.data()), nullptr,
                   SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
    }

    void stop() override { silence(); }

private:
    static void silence() { PlaySoundW(nullptr, nullptr, 0); }

    std::string m_file;
};

} // namespace

std::unique_ptr<Speaker> makeSystemSpeaker()
{
    return std::make_unique<WindowsSpeaker>();
}

} // namespace snake::qt
