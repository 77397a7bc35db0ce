#include <iostream>
#include <regex>
#include <string>

int main() {
    std::string count, values, rest;
    std::getline(std::cin, count);
    std::getline(std::cin, values);
    if (!std::regex_match(count, std::regex("[1-9]|1[0-9]|20")) || std::cin >> rest) return 1;
    std::string value = "(0|-?[1-9][0-9]?|-?100)";
    std::string more = "{" + std::to_string(std::stoi(count) - 1) + "}";
    return !std::regex_match(values, std::regex(value + "( " + value + ")" + more));
}
