#include "core/platform/launcher.h"

#include "core/platform/files.h"
#include "core/platform/native.h"
#include "core/text/unicode.h"

namespace snake {

Result<Command> commandFor(Edition edition, const std::filesystem::path& dataFolder,
                           Language language)
{
    const std::filesystem::path running = native::runningProgram();
    std::filesystem::path program =
        running.parent_path() / (edition == Edition::Console ? "snake-console" : "snake-desktop");
    if (asciiLowered(utf8Of(running.extension())) == ".exe") {
        program += ".exe";
    }
    if (running.empty() || !pathExists(program)) {
        return failure(message("That edition is not installed: %1 is missing.")(textOf(program)));
    }
    return Command{program,
                   {"--data-dir", utf8Of(dataFolder), "--lang", std::string(codeOf(language))}};
}

} // namespace snake
