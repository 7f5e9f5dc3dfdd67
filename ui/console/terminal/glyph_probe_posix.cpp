#include "core/platform/system.h"
#include "core/text/unicode.h"
#include "ui/console/terminal/glyph_probe.h"

#include <clocale>
#include <cwchar>

#include <langinfo.h>

namespace snake::console {
namespace {

constexpr int kColumnsNeeded = 32;

bool asksForUtf8()
{
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string name = asciiLowered(environmentVariable(variable)); !name.empty()) {
            return name.contains("utf-8") || name.contains("utf8");
        }
    }
    return false;
}

} // namespace

GlyphProbe::GlyphProbe()
{
    // Over SSH the client's locale is often one that this machine lacks.
    if (std::setlocale(LC_CTYPE, "") == nullptr && asksForUtf8()) {
        std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    // The kernel's console and the old terminals have no font for most of Unicode.
    const std::string type = environmentVariable("TERM");
    if (type.starts_with("linux") || (type.starts_with("vt") && !type.starts_with("vte"))) {
        return;
    }
    if (std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
        m_charset = Charset::unicode();
    } else if (wcwidth(L'蛇') == 2) {
        m_charset = Charset::unicode().plain();
    }
}

std::string GlyphProbe::questions(int columns)
{
    if (m_asked > 0 || !m_charset.trusts(GlyphGroup::Shapes) || columns < kColumnsNeeded) {
        return {};
    }
    // On the second row, since an answer about the first looks like F3 with a modifier.
    std::string bytes;
    for (const GlyphGroup group : kGlyphGroups) {
        bytes += "\x1B[2;1H" + toUtf8(glyphsOf(group)) + "\x1B[6n";
    }
    m_asked = kGlyphGroups.size();
    return bytes;
}

void GlyphProbe::answer(int column)
{
    if (awaitsAnswer()) {
        m_charset.measure(kGlyphGroups[m_answered++], column);
    }
}

} // namespace snake::console
