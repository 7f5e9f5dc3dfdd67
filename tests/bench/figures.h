#pragma once

#include <ctime>
#include <iomanip>
#include <sstream>

namespace snake::bench {

/// The processor time so far, in milliseconds. Other programs hardly affect it.
inline double processorClock()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

template <typename Work>
double processorMilliseconds(Work work)
{
    const double start = processorClock();
    work();
    return processorClock() - start;
}

inline std::string decimal(double value, int places)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << value;
    return text.str();
}

} // namespace snake::bench
