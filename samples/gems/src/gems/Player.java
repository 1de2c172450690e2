package gems;

class Player {
    float x;
    float z;
    int score;
}
