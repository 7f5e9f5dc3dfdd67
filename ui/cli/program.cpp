#include "ui/cli/program.h"

#include "core/text/messages/options.h"
#include "ui/cli/command.h"

#include <algorithm>

namespace snake::cli {
namespace {

namespace words = msg::cli;

constexpr std::string_view kProgram = "snake-cli";

std::vector<Option> joined(std::initializer_list<std::span<const Option>> lists)
{
    std::vector<Option> all;
    for (const std::span<const Option> list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

std::string namesOf(std::span<const Command> commands)
{
    std::string names;
    for (const Command& command : commands) {
        names.append(names.empty() ? "" : ", ").append(command.name);
    }
    return names;
}

void printOverview(std::span<const Command> commands, Printer& printer)
{
    constexpr std::size_t kSummaryColumn = 11;
    printer.printLine(msg::options::kUsage(std::string(kProgram) + " COMMAND [OPTIONS]"));
    printer.printLine(
        message("Snake without a screen, for map makers, bot writers and bug reports."));
    printer.print("\n");
    printer.printLine(message("Commands:"));
    for (const Command& command : commands) {
        std::string name = "  " + std::string(command.name);
        name.resize(kSummaryColumn, ' ');
        printer.print(name);
        printer.printLine(command.summary);
    }
    printer.print("\n" + helpFor(generalOptions(), printer.language()) + "\n");
    printer.printLine(message("snake-cli COMMAND --help lists a command's options."));
}

void printHelp(const Command& command, Printer& printer)
{
    const auto game =
        command.plays == Command::Plays::AGame ? gameOptions() : std::span<const Option>();
    printer.printLine(msg::options::kUsage(std::string(kProgram) + ' ' + std::string(command.name)
                                           + ' ' + std::string(command.usage)));
    printer.printLine(command.summary);
    printer.print("\n"
                  + helpFor(joined({command.options, command.formats, game, generalOptions()}),
                            printer.language()));
}

Result<> checkAgainst(const Command& command, const CommandLine& line)
{
    if (std::ssize(line.operands()) < command.operands.min) {
        return failure(words::kMissing(command.usage.substr(0, command.usage.find(" ["))));
    }
    if (command.formats.size() > 1) {
        if (Result<> apart = line.exclude(command.formats.front(), command.formats.back());
            !apart) {
            return apart;
        }
    }
    return line.allowOperands(static_cast<std::size_t>(command.operands.max));
}

void warnOfIdleOptions(const Command& command, const Call& call)
{
    if (command.plays == Command::Plays::AGame) {
        for (const Text& warning : warningsAbout(call.line, call.choice, call.profile.folder())) {
            call.printer.warn(warning);
        }
        return;
    }
    for (const Option& option : gameOptions()) {
        call.warnIfGiven(option, command.name);
    }
}

Completion call(const Command& command, std::span<const std::string> arguments, Printer& printer)
{
    const auto line = CommandLine::parse(
        joined({command.options, command.formats, gameOptions(), generalOptions()}), arguments);
    if (!line) {
        return wrongCall(line.error());
    }
    const auto general = generalOptionsOf(*line);
    if (!general) {
        return wrongCall(general.error());
    }
    if (general->wantsHelp) {
        printHelp(command, printer);
        return {};
    }
    if (general->wantsVersion) {
        printer.print(versionLine(kProgram));
        return {};
    }
    const auto choice = gameChoiceOf(*line);
    if (!choice) {
        return wrongCall(choice.error());
    }
    if (const Result<> fits = checkAgainst(command, *line); !fits) {
        return wrongCall(fits.error());
    }
    Profile profile(general->dataFolder);
    const GameChoice game = choice->value_or(GameChoice());
    const Call context{*line, game, profile, printer};
    Completion completion = command.run(context);
    // A wrong call gets one line, which names what to correct.
    if (completion || completion.error().status != ExitStatus::WrongCall) {
        warnOfIdleOptions(command, context);
    }
    for (const Text& notice : profile.takeNotices()) {
        printer.warn(notice);
    }
    return completion;
}

Completion dispatch(std::span<const std::string> arguments, Printer& printer)
{
    const std::array commands{runCommand(),   replayCommand(), checkCommand(),  convertCommand(),
                              mapsCommand(),  packsCommand(),  scoresCommand(), solveCommand(),
                              proveCommand(), shareCommand(),  resultsCommand()};
    if (!arguments.empty() && !arguments.front().starts_with('-')) {
        const auto command = std::ranges::find(commands, arguments.front(), &Command::name);
        if (command == commands.end()) {
            return wrongCall(message("unknown command '%1'; the commands are %2")(
                quotable(arguments.front()), namesOf(commands)));
        }
        return call(*command, arguments.subspan(1), printer);
    }
    if (std::ranges::count(arguments, "--help") > 0) {
        printOverview(commands, printer);
    } else if (std::ranges::count(arguments, "--version") > 0) {
        printer.print(versionLine(kProgram));
    } else {
        return wrongCall(message("a command is needed: %1; see --help")(namesOf(commands)));
    }
    return {};
}

} // namespace

ExitStatus runProgram(std::span<const std::string> arguments)
{
    Printer printer(languageFor(arguments));
    Completion completion = dispatch(arguments, printer);
    if (!printer.flush() && completion) {
        completion = badFile(message("cannot write to standard output"));
    }
    if (completion) {
        return ExitStatus::Done;
    }
    if (!completion.error().reason.empty()) {
        printer.complain(completion.error().reason);
    }
    return completion.error().status;
}

} // namespace snake::cli
