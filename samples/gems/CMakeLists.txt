softkey_sample(gems)
