#pragma once

#include <ctime>
#include <iomanip>
#include <sstream>

namespace snake::bench {

/// The processor time that `work` takes, in milliseconds. Other programs hardly affect it.
template <typename Work>
double processorMilliseconds(Work work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline std::string decimal(double value, int places)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << value;
    return text.str();
}

} // namespace snake::bench
