@"%~dp0acdream.exe" -- %*
